import type { RemovedApplication } from '@filmhold/contracts/production/calls/applications';
import { Badge } from '@filmhold/ui/badge.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import type { ReactNode } from 'react';
import styles from './jobs.module.css';

/** Shows what is left of an application when its posting has been deleted. */
export function RemovedEntry({ productionTitle, positionLabel, removedAt }: RemovedApplication): ReactNode {
  return (
    <article aria-label={`${positionLabel} på ${productionTitle}`} className={styles.job}>
      <h2 className="subheading user-text">{productionTitle}</h2>
      <p className="cluster">
        <strong>{positionLabel}</strong>
        <Badge tone="ink">Opslaget er slettet</Badge>
      </p>
      <p className="side-text">
        Opslaget blev taget ned {formatDate(removedAt)}, og din ansøgning er slettet sammen med det.
      </p>
    </article>
  );
}
