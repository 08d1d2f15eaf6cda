import type { Day } from '@filmhold/contracts/common/days';
import { daysNotIn, type Run, runsOf, sortedDays } from '@filmhold/contracts/production/day-lists';
import * as maxCount from '@filmhold/contracts/production/max-count';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import type { CalendarRun } from '../application.ts';

const overlap = (one: Run, other: Run): boolean => one.first <= other.last && other.first <= one.last;

/**
 * Works out the calendar events for these days. An event that grows, shrinks or is agreed keeps its id, so that a
 * calendar moves it and does not add another. Days that have been dropped are marked as cancelled.
 */
export function nextRuns(
  earlier: CalendarRun[],
  { agreed, proposed }: { agreed: Day[]; proposed: Day[] },
  revision: number,
): CalendarRun[] {
  const known = sortedDays(earlier.flatMap(({ first, last }) => shootDaysOf({ shootStart: first, shootEnd: last })));
  const days = {
    confirmed: agreed,
    tentative: daysNotIn(proposed, agreed),
    cancelled: daysNotIn(known, [...agreed, ...proposed]).slice(-maxCount.days),
  };
  const unused = new Set(earlier);
  return (['confirmed', 'tentative', 'cancelled'] as const)
    .flatMap((status) => runsOf(days[status]).map((run) => ({ ...run, status })))
    .map((run, index) => {
      const candidates = [...unused].filter((old) => overlap(old, run));
      const match = candidates.find(({ status }) => status === run.status) ?? candidates[0];
      if (match) unused.delete(match);
      return { ...run, id: match?.id ?? (earlier.length + index === 0 ? '' : `-${revision}-${index}`) };
    });
}
