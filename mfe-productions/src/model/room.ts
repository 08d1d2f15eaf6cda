import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { fullDays, presentDays } from '@filmhold/contracts/production/places';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { positionTerms } from '@filmhold/contracts/production/terms';
import { daysToCome } from './has-passed.ts';
import { hasVacancy, type Position } from './staffing.ts';

export interface Room {
  /** No one more can work these days. */
  full: Day[];
  /** The position's days to come on which it lacks someone, and has not asked a hire to come. */
  openDays: Day[];
}

/** Without the crew, it is not known whether a filled position has a day for a stand-in. */
export const UNKNOWN_ROOM: Room = { full: [], openDays: [] };

/** `everyone` is undefined until the crew has been fetched. */
export function roomIn(production: Production, position: Position, everyone: CrewMember[] | undefined): Room {
  if (!everyone && !hasVacancy(position)) return UNKNOWN_ROOM;
  const { role, count } = position;
  const crew = everyone?.filter((member) => member.role === role) ?? [];
  const full = fullDays(count, crew.map(presentDays));
  const asked = fullDays(
    count,
    crew.map((member) => presentDays({ ...member, days: member.proposedTerms?.days ?? member.days })),
  );
  return { full, openDays: daysToCome(daysNotIn(positionTerms(production, role).days, [...full, ...asked])) };
}

/** A filled position still takes a stand-in on the days that it lacks someone. */
export const takesHires = (position: Position, { openDays }: Room): boolean =>
  hasVacancy(position) || openDays.length > 0;

/** Offers can be made and guests added past the deadline. A closed production takes only those that have days. */
export function takesBookings({ isAdminCreated, management }: Production, position: Position, room: Room): boolean {
  if (isAdminCreated || (position.filled && hasVacancy(position) && !position.unadvertised)) return false;
  return management?.closed ? room.openDays.length > 0 : takesHires(position, room);
}
