import type { ReactNode } from 'react';
import styles from './facts.module.css';
import { Icon } from './icon.tsx';

interface Props {
  facts: Record<string, ReactNode>;
  /** `rows` aligns the values, `lines` puts each right after its term, and `columns` puts the facts side by side. */
  layout?: 'rows' | 'lines' | 'columns';
}

/** Terms and their values. Those without a value are left out. */
export function Facts({ facts, layout = 'rows' }: Props): ReactNode {
  const given = Object.entries(facts).filter(([, value]) => value);
  if (given.length === 0) return null;
  return (
    <dl className={styles[layout]}>
      {given.map(([term, value]) => (
        <div key={term}>
          <dt className="eyebrow">{term}</dt>
          <dd className="user-text">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export const USER_LINK_REL = 'nofollow ugc noopener';

/** Opens what a user linked to or uploaded in a new tab. */
export function OutboundLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} target="_blank" rel={USER_LINK_REL} referrerPolicy="no-referrer" className={styles.outbound}>
      {children}
      <span className="visually-hidden"> (åbner i en ny fane)</span>
      <Icon name="external" />
    </a>
  );
}
