import { type Day, dayOf } from '@filmhold/contracts/common/days';
import { daysFrom } from '@filmhold/contracts/production/day-lists';

/** Whether the day is before today in Copenhagen, wherever the browser is. A missing day has not passed. */
export function hasPassed(day: Day | null): boolean {
  return day ? day < dayOf(new Date()) : false;
}

export const blankIfPassed = (day: Day | null): Day => (day && !hasPassed(day) ? day : '');

export const daysToCome = (days: Day[]): Day[] => daysFrom(days, dayOf(new Date()));
