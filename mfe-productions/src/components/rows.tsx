import type { ReactNode } from 'react';
import styles from './rows.module.css';

/** A list of people or offers, one to a line. */
export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul aria-label={label} className={styles.rows}>
      {children}
    </ul>
  );
}

interface RowProps {
  name: string;
  badges?: ReactNode;
  children?: ReactNode;
}

export function Row({ name, badges, children }: RowProps): ReactNode {
  return (
    <li aria-label={name}>
      <p className={styles.name}>
        <strong className="user-text">{name}</strong>
        {badges}
      </p>
      {children}
    </li>
  );
}
