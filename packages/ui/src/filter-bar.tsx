import { type ReactElement, type ReactNode, useRef } from 'react';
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
  const details = useRef<HTMLDetailsElement>(null);

  function fold(): void {
    details.current?.removeAttribute('open');
    details.current?.querySelector('summary')?.focus();
  }

  // `details` opens without a script. The form stands after it, because a wide screen shows the form while it is closed.
  return (
    <div className={styles.bar} onSubmit={fold}>
      <details ref={details}>
        <summary>
          <Icon name="search" />
          <span>
            <span className="visually-hidden">Filtre: </span>
            {inUse.filter(Boolean).join(' · ') || 'Filtrér'}
          </span>
          <Icon name="chevron-down" />
        </summary>
      </details>
      <div>{children}</div>
    </div>
  );
}
