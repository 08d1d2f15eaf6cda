import { formatDateAndTime } from '@filmhold/ui/dates.ts';
import type { ReactNode } from 'react';
import { timeOrDay } from './wording.ts';

export function SentAt({ instant }: { instant: string }): ReactNode {
  return (
    <time dateTime={instant} title={formatDateAndTime(instant)}>
      {timeOrDay(instant)}
    </time>
  );
}
