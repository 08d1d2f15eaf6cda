import { type MouseEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { classNames } from './class-names.ts';
import { Icon } from './icon.tsx';
import styles from './menu.module.css';

interface MenuProps {
  label: ReactNode;
  className?: string;
  /** Links and buttons. They stay mounted while the menu is closed, so a button can keep its dialog open. */
  children: ReactNode;
}

/** A button that discloses choices. Escape, a choice, and a click or the focus elsewhere all close it. */
export function Menu({ label, className, children }: MenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  function closeToButton(): void {
    setOpen(false);
    button.current?.focus();
  }

  /** The menu closes before the choice runs, so that a dialog gives the focus back to the menu's button. */
  function closeOnChoice({ target, currentTarget }: MouseEvent): void {
    if ((target as Element).closest('a, button')?.parentElement === currentTarget) closeToButton();
  }

  useEffect(() => {
    if (!open) return undefined;
    const listeners = new AbortController();
    const { signal } = listeners;
    function closeIfOutside({ target }: Event): void {
      if (!root.current?.contains(target as Node)) setOpen(false);
    }
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && closeToButton(), { signal });
    document.addEventListener('pointerdown', closeIfOutside, { signal });
    document.addEventListener('focusin', closeIfOutside, { signal });
    return () => listeners.abort();
  }, [open]);

  return (
    <div ref={root} className={classNames(styles.menu, className)}>
      <button ref={button} type="button" className={styles.button} aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      <div className={open ? styles.panel : styles.closed} onClickCapture={closeOnChoice}>
        {children}
      </div>
    </div>
  );
}

/** Holds the rare actions on something that is called `name`. It opens to the left, so put it at the end of its row. */
export function MoreMenu({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const label = (
    <>
      <Icon name="more" />
      <span className="visually-hidden">Mere om {name}</span>
    </>
  );
  return (
    <Menu label={label} className={styles.more}>
      {children}
    </Menu>
  );
}
