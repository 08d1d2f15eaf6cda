import type { Day } from '@filmhold/contracts/common/days';
import { type Run, runsOf } from '@filmhold/contracts/production/day-lists';
import { shootRange } from '@filmhold/contracts/production/shoot';
import type { Posting, StoredPosition } from './production.ts';

/** This value sorts after every real day. */
export const UNDATED = '9999';

/** Unlike a list of days, this also covers a very long range. */
export function workRunsOf(posting: Posting, position: StoredPosition): Run[] {
  const days = position.days ?? posting.shootDays;
  return days ? runsOf(days) : [shootRange(posting) ?? []].flat();
}

export function nextDayIn(runs: Run[], today: Day): Day {
  const toCome = runs.filter(({ last }) => last >= today).map(({ first }) => (first > today ? first : today));
  return toCome.toSorted()[0] ?? UNDATED;
}

export function placeOf({ town, location }: Posting): string {
  return town ? `${town}, ${location}` : location;
}
