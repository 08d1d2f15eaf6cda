import type { RemovedApplication } from '@filmhold/contracts/production/calls/applications';
import { Badge } from '@filmhold/ui/badge.tsx';
import { formatDate } from '@filmhold/ui/dates.ts';
import type { ReactNode } from 'react';
import { Entry } from '../../components/entries.tsx';

/** Shows what is left of an application when its posting has been deleted. */
export function RemovedEntry({ productionTitle, positionLabel, removedAt }: RemovedApplication): ReactNode {
  return (
    <Entry label={`${positionLabel} på ${productionTitle}`} title={productionTitle} actions={null}>
      <p className="cluster">
        <Badge tone="ink">Opslaget er slettet</Badge>
        <strong>{positionLabel}</strong>
      </p>
      <p>Opslaget blev taget ned {formatDate(removedAt)}, og din ansøgning er slettet sammen med det.</p>
    </Entry>
  );
}
