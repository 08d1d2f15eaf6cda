import type { Day } from '@filmhold/contracts/common/days';
import { daysIn, describeDays } from '@filmhold/contracts/production/day-lists';
import { Banner } from '@filmhold/ui/banner.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import type { ReactNode } from 'react';
import { useBusyDays } from '../../api/people.ts';
import { daysToCome } from '../../model/has-passed.ts';

interface Props {
  person: { userId: string; name: string };
  days: Day[];
  productionId?: string;
}

/** Warns a manager who is about to book someone on days that they have marked as busy or given to others. */
export function KnownToBeBusy({ person, days, productionId }: Props): ReactNode {
  const { data = [], error } = useBusyDays(person.userId, daysToCome(days), productionId);
  const busy = daysIn(days, data);
  if (error && !isRefusal(error, 404)) return <p className="small-print">Kunne ikke se, om personen er optaget.</p>;
  return (
    busy.length > 0 && (
      <Banner tone="warning">
        <p className="user-text">
          {person.name} er optaget {describeDays(busy)}.
        </p>
      </Banner>
    )
  );
}
