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
  /** The row's one button, which stands at its end. */
  action?: ReactNode;
  children?: ReactNode;
}

export function Row({ name, badges, action, children }: RowProps): ReactNode {
  return (
    <li aria-label={name}>
      <div className={styles.text}>
        <p className={styles.name}>
          <strong className="user-text">{name}</strong>
          {badges}
        </p>
        {children}
      </div>
      {action}
    </li>
  );
}
