import type { ProductionSummary } from '@filmhold/contracts/calls/production-reply';
import { Badge } from '@filmhold/ui/badge.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import type { ReactNode } from 'react';
import styles from './production-badges.module.css';

/** Where, what kind, and since when. */
export function ProductionBadges({ production }: { production: ProductionSummary }): ReactNode {
  const { location, isAdminCreated, createdAt } = production;
  return (
    <p className={styles.badges}>
      <Badge>{location}</Badge>
      {isAdminCreated && <Badge tone="ink">Eksternt opslag</Badge>}
      <time dateTime={createdAt}>
        <span className="visually-hidden">Oprettet </span>
        {formatDate(createdAt)}
      </time>
    </p>
  );
}
