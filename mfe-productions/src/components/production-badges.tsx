import { productionTypes } from '@filmhold/contracts/production/labels';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { Badge } from '@filmhold/ui/badge.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import type { ReactNode } from 'react';
import styles from './production-badges.module.css';

/** Shows where the production is, what kind it is, and when it was posted. */
export function ProductionBadges({ production }: { production: ProductionSummary }): ReactNode {
  const { location, town, listed, productionType, status, hidden, isAdminCreated, createdAt } = production;
  return (
    <p className={styles.badges}>
      {hidden && <Badge tone="accent">Skjult</Badge>}
      {!listed && <Badge tone="ink">Ikke offentlig</Badge>}
      {status === 'closed' && <Badge tone="accent">Lukket</Badge>}
      <Badge>{town ? `${town}, ${location}` : location}</Badge>
      {productionType && <Badge>{productionTypes[productionType]}</Badge>}
      {isAdminCreated && <Badge tone="ink">Eksternt opslag</Badge>}
      <time dateTime={createdAt}>
        <span className="visually-hidden">Oprettet </span>
        {formatDate(createdAt)}
      </time>
    </p>
  );
}
