import type { Day } from '../common/days.ts';
import { daysIn } from './day-lists.ts';
import { presentDays } from './places.ts';

/** One place on a crew, held by a hire or a guest. */
export interface CrewPlace {
  _id: string;
  userId?: string;
  days: Day[];
  absentDays?: Day[];
}

interface Addressed {
  author: { userId?: string };
  /** A notice without days is for the whole crew. */
  days?: Day[] | null;
}

/** A notice's `sentTo` and `seenBy` know a person by this id. */
export const personIdOf = ({ _id, userId = _id }: CrewPlace): string => userId;

/** Finds the people whom a notice is for, whether or not it reaches them. Someone with two positions counts once. */
export function audienceOf<Place extends CrewPlace>({ author, days }: Addressed, crew: Place[]): Place[] {
  const working = crew.filter((place) => !days || daysIn(days, presentDays(place)).length > 0);
  const people = new Map(working.map((place) => [personIdOf(place), place]));
  if (author.userId) people.delete(author.userId);
  return [...people.values()];
}
