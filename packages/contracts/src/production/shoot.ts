import { addDays, type Day } from '../common/days.ts';
import type { Run } from './day-lists.ts';
import * as maxCount from './max-count.ts';

export interface Shoot {
  shootStart: Day | null;
  shootEnd: Day | null;
  shootDays?: Day[] | null;
}

/** A shoot with only one of its two dates lasts one day. */
export function shootRange({ shootStart, shootEnd }: Shoot): Run | undefined {
  const first = shootStart ?? shootEnd;
  return first ? { first, last: shootEnd ?? first } : undefined;
}

/** The shoot days are its list, or else each day of its range. A range that is too long for a list gives no days. */
export function shootDaysOf(shoot: Shoot): Day[] {
  if (shoot.shootDays) return shoot.shootDays;
  const range = shootRange(shoot);
  if (!range || addDays(range.first, maxCount.days - 1) < range.last) return [];
  const days: Day[] = [];
  for (let day = range.first; day <= range.last; day = addDays(day, 1)) days.push(day);
  return days;
}

/** A position without days of its own has all the shoot days. */
export function positionDays(shoot: Shoot, { days }: { days?: Day[] | null }): Day[] {
  return days ?? shootDaysOf(shoot);
}
