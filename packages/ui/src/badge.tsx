import type { ReactElement, ReactNode } from 'react';
import styles from './badge.module.css';
import { classNames } from './class-names.ts';

interface BadgeProps {
  tone?: 'outline' | 'ink' | 'accent' | 'success';
  children: ReactNode;
}

export function Badge({ tone = 'outline', children }: BadgeProps): ReactElement {
  return <span className={classNames(styles.badge, styles[tone])}>{children}</span>;
}

/** Nothing at zero. `label` tells a screen reader what is counted, such as "ulæste". */
export function CountBadge({ count, label }: { count: number; label: string }): ReactElement | null {
  if (count <= 0) return null;
  return (
    <span className={styles.count}>
      {count > 99 ? '99+' : count}
      <span className="visually-hidden"> {label}</span>
    </span>
  );
}
