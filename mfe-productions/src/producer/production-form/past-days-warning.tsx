import type { Day } from '@filmhold/contracts/common/days';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import { hasPassed } from '../../model/has-passed.ts';
import { useDebounced } from '../use-debounced.ts';

/** Such days may be meant, on a shoot that has begun, so they are not refused. */
export function PastDaysWarning({ days }: { days: Day[] }): ReactNode {
  // Debounced, because a half-typed year is in the past.
  const past = useDebounced(describeDays(days.filter(hasPassed)));
  return past && <Banner tone="warning">{past} ligger før i dag. Er datoerne rigtige?</Banner>;
}
