import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { CrewPlace } from '@filmhold/contracts/production/notice-audience';
import type { ClientSession } from 'mongodb';
import { type IsBlocked, loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import {
  absenceFor,
  type Hire,
  readApplications,
  readGuests,
  type StoredGuest,
  termsChangeOf,
} from '../hiring/index.ts';
import { canManage, type StoredProduction } from '../postings/index.ts';
import { loadReach, obstacleFor } from './reach.ts';

/** The crew list reads only these fields of a hire, because the rest of an application can be large. */
const CREW_FIELDS = {
  userId: 1,
  fname: 1,
  lname: 1,
  role: 1,
  contactinfo: 1,
  sharesContact: 1,
  terms: 1,
  proposal: 1,
  plannedDays: 1,
  termsAnswer: 1,
  absence: 1,
} as const;

type CrewHire = Pick<Hire, '_id' | keyof typeof CREW_FIELDS>;

export interface Crew {
  production: StoredProduction;
  hires: CrewHire[];
  guests: StoredGuest[];
}

interface Reader {
  id: string;
  manages: boolean;
}

function hireFor(reader: Reader, hire: CrewHire, isBlocked: IsBlocked): CrewMember {
  const { _id, userId, role } = hire;
  const { days, pay } = hire.terms;
  const seesTerms = reader.manages || reader.id === userId;
  const seesContact = (seesTerms || hire.sharesContact) && !isBlocked(reader.id, userId);
  return {
    _id,
    userId,
    name: fullName(hire),
    role,
    days,
    absentDays: hire.absence?.days,
    contactinfo: seesContact ? hire.contactinfo : undefined,
    ...(seesTerms && {
      pay,
      sharesContact: Boolean(hire.sharesContact),
      ...termsChangeOf(reader.id, hire, isBlocked),
      ...absenceFor(reader.id, hire.absence, isBlocked),
    }),
  };
}

function guestFor(reader: Reader, guest: StoredGuest, isBlocked: IsBlocked): CrewMember {
  const { _id, name, role, contactinfo, email, terms, absence } = guest;
  const shown = { _id, name, role, days: terms.days, absentDays: absence?.days };
  if (!reader.manages) return shown;
  const detailsRemoved = !guest.token || undefined;
  return { ...shown, pay: terms.pay, contactinfo, email, detailsRemoved, ...absenceFor(reader.id, absence, isBlocked) };
}

const danish = new Intl.Collator('da');

/** The crew is sorted in the order of the positions, and then by name. */
function crewFor(reader: Reader, { production, hires, guests }: Crew, isBlocked: IsBlocked): CrewMember[] {
  const everyone: CrewMember[] = [
    ...hires.map((hire) => hireFor(reader, hire, isBlocked)),
    ...guests.map((guest) => guestFor(reader, guest, isBlocked)),
  ].toSorted((one, other) => danish.compare(one.name, other.name));
  return production.positions.flatMap((position) => everyone.filter(({ role }) => role === position.role));
}

export function placesOf({ hires = [], guests = [] }: Partial<Pick<Crew, 'hires' | 'guests'>>): CrewPlace[] {
  return [
    ...hires.map(({ _id, userId, terms: { days }, absence }) => ({ _id, userId, days, absentDays: absence?.days })),
    ...guests.map(({ _id, terms: { days }, absence }) => ({ _id, days, absentDays: absence?.days })),
  ];
}

export async function loadCrew(deps: Deps, production: StoredProduction, session?: ClientSession): Promise<Crew> {
  const productionId = production._id;
  const hires = await readApplications(deps)
    .find({ productionId, status: 'hired' }, { session })
    .project<CrewHire>(CREW_FIELDS)
    .toArray();
  return { production, hires, guests: await readGuests(deps).find({ productionId }, { session }).toArray() };
}

/** Resolves to the crew as this user may see it, or to nothing unless they manage the production or are hired on it. */
export async function findCrewFor(
  deps: Deps,
  user: Identity,
  production: StoredProduction,
): Promise<CrewMember[] | undefined> {
  const reader = { id: user.id, manages: canManage(user, production) };
  const crew = await loadCrew(deps, production);
  if (!reader.manages) {
    const isHired = crew.hires.some(({ userId }) => userId === user.id);
    return isHired ? crewFor(reader, crew, await loadBlocks(deps, [user.id])) : undefined;
  }
  const reach = await loadReach(deps, crew);
  return crewFor(reader, crew, reach.isBlocked).map((member) => {
    const noticeObstacle = obstacleFor(member, reach);
    return { ...member, noticeObstacle, unreachable: noticeObstacle === 'unreachable' || undefined };
  });
}
