import type { ComponentProps, ReactElement, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './page.module.css';

/** The site's width and gutters, with no space above or below. */
export function Container({ className, ...rest }: ComponentProps<'div'>): ReactElement {
  return <div {...rest} className={classNames(styles.container, className)} />;
}

/** A page's column, inside the shell's `main`. It spaces its children. */
export function Page({ width, children }: { width?: 'text' | 'form'; children: ReactNode }): ReactElement {
  return <Container className={classNames(styles.page, width && styles[width])}>{children}</Container>;
}

interface PageHeadingProps {
  title: string;
  eyebrow?: string;
  lead?: ReactNode;
  actions?: ReactNode;
  /** A `MoreMenu`, which stays beside the title however long that is. */
  menu?: ReactNode;
  /** `Tabs` that lead to the sibling pages. They take the place of the heading's rule. */
  tabs?: ReactNode;
}

export function PageHeading({ title, eyebrow, lead, actions, menu, tabs }: PageHeadingProps): ReactElement {
  return (
    <header className={classNames(styles.heading, Boolean(menu) && styles.withMenu)}>
      <div className={styles.titles}>
        {eyebrow && <p className={classNames('eyebrow', styles.eyebrow)}>{eyebrow}</p>}
        <h1 tabIndex={-1}>{title}</h1>
        {lead && <p className={styles.lead}>{lead}</p>}
      </div>
      {actions}
      {menu}
      {tabs}
    </header>
  );
}

export function Prose({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.prose}>{children}</div>;
}
