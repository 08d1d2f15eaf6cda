import type { ReactElement, ReactNode } from 'react';
import styles from './tabs.module.css';

/** A row of links to sibling pages. The one with `aria-current` is marked. */
export function Tabs({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <nav aria-label={label} className={styles.tabs}>
      {children}
    </nav>
  );
}
