import { type Day, dayOf } from '@filmhold/contracts/days';

/** By the calendar in Copenhagen, wherever the browser is. No day, blank included, has not passed. */
export function hasPassed(day: Day | null): boolean {
  return day ? day < dayOf(new Date()) : false;
}

export const unlessPassed = (day: Day | null): Day => (day && !hasPassed(day) ? day : '');
