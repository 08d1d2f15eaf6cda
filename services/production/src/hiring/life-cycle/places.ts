import type { Day } from '@filmhold/contracts/common/days';
import { daysIn, describeDays } from '@filmhold/contracts/production/day-lists';
import { fullDays, hasPlaceFor, placesNeeded, presentDays } from '@filmhold/contracts/production/places';
import { type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import { conflict, invalid } from '@filmhold/service-kit/refusal';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../../deps.ts';
import { positionIn, type Posting, type StoredProduction } from '../../postings/index.ts';
import type { Absence } from '../absence.ts';
import { applicationsOf, type Hire } from '../application.ts';
import { guestsOf } from '../guest.ts';

/** A place is held by a hire or a guest. */
export interface Place {
  _id: string;
  role: RoleId;
  /** The days of absence are not among these. */
  days: Day[];
  absence?: Absence;
  /** A proposal waits that would give the person these days. */
  askedDays?: Day[];
}

type Holder = Pick<Hire, '_id' | 'role' | 'terms' | 'proposal' | 'absence'>;

export function placeOfHolder({ _id, role, terms, proposal, absence }: Holder): Place {
  const days = presentDays({ days: terms.days, absentDays: absence?.days });
  return { _id, role, days, absence, askedDays: proposal?.terms.days };
}

export async function loadPlaces(
  deps: Deps,
  session: ClientSession | undefined,
  productionId: string,
  roles: RoleId[],
): Promise<Place[]> {
  const filter = { productionId, role: { $in: roles } };
  const options = { session, projection: { role: 1, 'terms.days': 1, 'proposal.terms.days': 1, absence: 1 } };
  const hires = await applicationsOf(deps)
    .find<Holder>({ ...filter, status: 'hired' }, options)
    .toArray();
  const guests = await guestsOf(deps).find<Holder>(filter, options).toArray();
  return [...hires, ...guests].map(placeOfHolder);
}

/** Gives the lowest `count` that holds one position's people. Someone who is absent on all their days needs no place. */
export function countNeededFor(places: Place[]): number {
  return placesNeeded(places.filter(({ days, absence }) => days.length > 0 || !absence).map(({ days }) => days));
}

export interface Room {
  /** The position has `count` people, so only a stand-in fits. */
  filled: boolean;
  full: Day[];
}

export function roomIn(production: Posting, role: RoleId, places: Place[]): Room {
  const { count, hired } = positionIn(production, role, 'role');
  const crew = places.filter((place) => place.role === role).map(({ days }) => days);
  return { filled: Math.max(crew.length, hired) >= count, full: fullDays(count, crew) };
}

/** These days stay full whatever anyone answers, because no one has been asked to give them up. */
export function daysFullForGood(production: Posting, role: RoleId, places: Place[]): Day[] {
  const kept = places.map((place) => ({ ...place, days: daysIn(place.days, place.askedDays ?? place.days) }));
  return roomIn(production, role, kept).full;
}

export function assertDaysAreFree(
  role: RoleId,
  days: Day[],
  full: Day[],
  advice = 'Vælg andre dage, eller sæt antallet op.',
): void {
  const taken = daysIn(days, full);
  if (taken.length === 0) return;
  throw conflict(
    'position_filled',
    `Stillingen som ${roleLabel(role)} er besat ${describeDays(taken)}. ${advice}`,
    'days',
  );
}

export function assertHasPlace(role: RoleId, days: Day[], room: Room): void {
  assertDaysAreFree(role, days, room.full);
  if (hasPlaceFor(days, room)) return;
  throw conflict('position_filled', 'Stillingen er besat. Sæt antallet op, eller fortryd en hyring først.');
}

export function assertHasCrew({ producerContactInfo }: StoredProduction): void {
  if (producerContactInfo) throw invalid('Et eksternt opslag sætter sit hold uden for Filmhold.');
}

/**
 * An offer or a guest needs a place. A closed production takes only stand-ins. A position that was closed
 * with places left takes no one, because people whom Filmhold does not know of may have its days.
 */
export function assertCanBeBooked(production: StoredProduction, role: RoleId, days: Day[], places: Place[]): void {
  assertHasCrew(production);
  const room = roomIn(production, role, places);
  const isClosed = positionIn(production, role).closed || (production.closed && days.length === 0);
  if (isClosed && !room.filled) {
    throw conflict('position_filled', `Stillingen som ${roleLabel(role)} er lukket. Genåbn den først.`);
  }
  assertHasPlace(role, days, room);
}
