import type { Day } from '@filmhold/contracts/common/days';
import { describeDays } from '@filmhold/contracts/production/day-lists';
import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import { hasPassed } from '../../model/has-passed.ts';
import { useDebounced } from '../use-debounced.ts';

/** Warns of days that have passed. They are not refused, because the shoot may already have begun. */
export function PastDaysWarning({ days }: { days: Day[] }): ReactNode {
  // The warning is debounced, because a half-typed year lies in the past.
  const past = useDebounced(describeDays(days.filter(hasPassed)));
  return past && <Banner tone="warning">{past} ligger før i dag. Er datoerne rigtige?</Banner>;
}
