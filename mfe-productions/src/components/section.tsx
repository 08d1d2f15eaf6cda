import type { ReactNode } from 'react';
import styles from './section.module.css';

interface Props {
  id: string;
  title: string;
  link?: ReactNode;
  children: ReactNode;
}

export function Section({ id, title, link, children }: Props): ReactNode {
  return (
    <section id={id} aria-labelledby={`${id}-titel`} className={styles.section}>
      <div className={styles.head}>
        <h2 id={`${id}-titel`}>{title}</h2>
        {link}
      </div>
      {children}
    </section>
  );
}
