// A position's `count` is people a day. The pages and the service both use these rules.
import type { Day } from '../common/days.ts';
import { daysIn, daysNotIn, sortedDays } from './day-lists.ts';

/** Each person in a position is given as the days that they work. */
type Crew = Day[][];

/** A day of absence stays in the terms, but leaves the place free for a stand-in. */
export function presentDays({ days, absentDays = [] }: { days: Day[]; absentDays?: Day[] }): Day[] {
  return daysNotIn(days, absentDays);
}

export function peopleByDay(crew: Crew): Map<Day, number> {
  const counts = new Map<Day, number>();
  for (const days of crew) for (const day of days) counts.set(day, (counts.get(day) ?? 0) + 1);
  return counts;
}

/** No one more can work these days. */
export function fullDays(count: number, crew: Crew): Day[] {
  return sortedDays([...peopleByDay(crew)].filter(([, people]) => people >= count).map(([day]) => day));
}

/** This is the lowest `count` that holds the crew. Someone without days needs a place of their own. */
export function placesNeeded(crew: Crew): number {
  return Math.max(0, ...peopleByDay(crew).values()) + crew.filter((days) => days.length === 0).length;
}

/** One more person fits if none of their days is full. In a filled position, that takes a stand-in, who has days. */
export function hasPlaceFor(days: Day[], { filled, full }: { filled: boolean; full: Day[] }): boolean {
  return (days.length > 0 || !filled) && daysIn(days, full).length === 0;
}
