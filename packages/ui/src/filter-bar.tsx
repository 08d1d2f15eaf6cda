import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import styles from './filter-bar.module.css';
import { Icon } from './icon.tsx';

interface FilterBarProps {
  /** The filters that have been searched by, in words. */
  inUse: (string | false | undefined)[];
  /** A search form. */
  children: ReactNode;
}

/** On a phone, folds a search form into a bar that names the filters in use. A search folds it again. */
export function FilterBar({ inUse, children }: FilterBarProps): ReactElement {
  const [open, setOpen] = useState(false);
  const toggle = useRef<HTMLButtonElement>(null);

  function fold(): void {
    setOpen(false);
    toggle.current?.focus();
  }

  return (
    <div className={styles.bar} onSubmit={fold}>
      <button ref={toggle} type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name="search" />
        <span>
          <span className="visually-hidden">Filtre: </span>
          {inUse.filter(Boolean).join(' · ') || 'Filtrér'}
        </span>
        <Icon name="chevron-down" />
      </button>
      <div>{children}</div>
    </div>
  );
}
