import { formatDate, formatTime } from '@filmhold/ui/dates.ts';
import type { ReactNode } from 'react';
import { timeOrDay } from './wording.ts';

export function SentAt({ instant }: { instant: string }): ReactNode {
  return (
    <time dateTime={instant} title={`${formatDate(instant)} kl. ${formatTime(instant)}`}>
      {timeOrDay(instant)}
    </time>
  );
}
