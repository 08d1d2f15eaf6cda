import type { ReactElement, ReactNode } from 'react';
import styles from './empty-state.module.css';
import { Actions } from './button.tsx';

interface EmptyStateProps {
  title: string;
  /** The next step: a button or a link. */
  action?: ReactNode;
  children?: ReactNode;
}

/** Says that there is nothing to show, in a frame drawn as a camera's viewfinder. */
export function EmptyState({ title, action, children }: EmptyStateProps): ReactElement {
  return (
    <div className={styles.frame}>
      <p className={styles.title}>{title}</p>
      {children && <p className={styles.text}>{children}</p>}
      {action && <Actions>{action}</Actions>}
    </div>
  );
}
