import type { ReactNode } from 'react';
import styles from './toolbar.module.css';

/** A compact row of `quiet` buttons, whose text lines up with the text around it. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.toolbar}>{children}</div>;
}
