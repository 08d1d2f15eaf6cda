import { type Day, dayOf } from '@filmhold/contracts/common/days';

/** Whether the day is before today in Copenhagen, wherever the browser is. A missing day has not passed. */
export function hasPassed(day: Day | null): boolean {
  return day ? day < dayOf(new Date()) : false;
}

export const blankIfPassed = (day: Day | null): Day => (day && !hasPassed(day) ? day : '');

export function daysToCome(days: Day[]): Day[] {
  const today = dayOf(new Date());
  return days.filter((day) => day >= today);
}
