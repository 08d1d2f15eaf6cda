import type { Day } from '@filmhold/contracts/common/days';
import { daysIn, daysNotIn, describeDays } from '@filmhold/contracts/production/day-lists';
import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import { useOwnProfile } from '../api/people.ts';

/** Warns the user about days on which they are already hired or have marked themselves as busy. */
export function BusyWarning({ days }: { days: Day[] }): ReactNode {
  const { data } = useOwnProfile();
  const hired = daysIn(days, data?.hiredDays ?? []);
  const marked = daysNotIn(daysIn(days, data?.profile?.busyDays ?? []), hired);
  if (hired.length + marked.length === 0) return null;
  return (
    <Banner tone="warning">
      {hired.length > 0 && <p>Du er allerede hyret {describeDays(hired)}.</p>}
      {marked.length > 0 && <p>Du har markeret {describeDays(marked)} som optaget.</p>}
    </Banner>
  );
}
