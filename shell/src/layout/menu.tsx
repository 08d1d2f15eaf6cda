import { classNames } from '@filmhold/ui/class-names.ts';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import styles from './menu.module.css';

interface MenuProps {
  label: ReactNode;
  className?: string;
  children: ReactNode;
}

/** A button that discloses links. Escape, a choice, and a click or the focus elsewhere all close it. */
export function Menu({ label, className, children }: MenuProps): ReactNode {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!open) return undefined;
    const listeners = new AbortController();
    const { signal } = listeners;

    function closeToButton(): void {
      setOpen(false);
      button.current?.focus();
    }
    function closeIfOutside({ target }: Event): void {
      if (!root.current?.contains(target as Node)) setOpen(false);
    }
    function closeOnChoice({ target }: Event): void {
      if ((target as Element).closest(`.${styles.panel} :is(a, button)`)) closeToButton();
    }

    document.addEventListener('keydown', ({ key }) => key === 'Escape' && closeToButton(), { signal });
    document.addEventListener('pointerdown', closeIfOutside, { signal });
    document.addEventListener('focusin', closeIfOutside, { signal });
    document.addEventListener('click', closeOnChoice, { signal });
    return () => listeners.abort();
  }, [open]);

  return (
    <div ref={root} className={classNames(styles.menu, className)}>
      <button ref={button} type="button" className={styles.button} aria-expanded={open} onClick={() => setOpen(!open)}>
        {label}
      </button>
      {open && <div className={styles.panel}>{children}</div>}
    </div>
  );
}
