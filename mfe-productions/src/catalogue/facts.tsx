import { Icon } from '@filmhold/ui/icon.tsx';
import type { ReactNode } from 'react';
import styles from './facts.module.css';

/** Terms and their values. Those without a value are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts)
        .filter(([, value]) => value)
        .map(([term, value]) => (
          <div key={term}>
            <dt className="eyebrow">{term}</dt>
            <dd className="user-text">{value}</dd>
          </div>
        ))}
    </dl>
  );
}

/** Opens what a user linked to or uploaded in a new tab. */
export function OutboundLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  return (
    <a href={href} target="_blank" rel="noreferrer nofollow ugc" className={styles.outbound}>
      {children}
      <span className="visually-hidden"> (åbner i en ny fane)</span>
      <Icon name="external" />
    </a>
  );
}
