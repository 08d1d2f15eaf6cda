import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import {
  type Barriers,
  type Hire,
  loadBarriers,
  NO_BARRIERS,
  readApplications,
  readMembers,
  type StoredMember,
  termsChangeOf,
} from '../hiring/index.ts';
import { canManage, isBlockedFrom, type StoredProduction } from '../postings/index.ts';

/** The crew list reads only these fields of a hire, because the rest of an application can be large. */
export const CREW_FIELDS = {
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
} as const;

export type CrewHire = Pick<Hire, '_id' | keyof typeof CREW_FIELDS>;

export interface Crew {
  production: StoredProduction;
  hires: CrewHire[];
  members: StoredMember[];
}

interface Reader {
  id: string;
  manages: boolean;
}

function hireFor(reader: Reader, production: StoredProduction, hire: CrewHire, barriers: Barriers): CrewMember {
  const { _id, userId, role } = hire;
  const { isBlocked, suspendedIds } = barriers;
  const { days, pay } = hire.terms;
  const seesTerms = reader.manages || reader.id === userId;
  const seesContact = (seesTerms || hire.sharesContact) && !isBlocked(reader.id, userId);
  const isUnreachable = suspendedIds.has(userId) || isBlockedFrom(production, userId, isBlocked);
  return {
    _id,
    userId,
    name: fullName(hire),
    role,
    days,
    contactinfo: seesContact ? hire.contactinfo : undefined,
    ...(seesTerms && { pay, sharesContact: Boolean(hire.sharesContact), ...termsChangeOf(reader.id, hire, isBlocked) }),
    unreachable: (reader.manages && isUnreachable) || undefined,
  };
}

const danish = new Intl.Collator('da');

/** The crew is sorted in the order of the positions, and then by name. */
export function crewFor(reader: Reader, { production, hires, members }: Crew, barriers: Barriers): CrewMember[] {
  const everyone: CrewMember[] = [
    ...hires.map((hire) => hireFor(reader, production, hire, barriers)),
    ...members.map(({ _id, name, role, contactinfo, terms: { days, pay } }) => ({
      _id,
      name,
      role,
      days,
      ...(reader.manages && { pay, contactinfo }),
    })),
  ].toSorted((one, other) => danish.compare(one.name, other.name));
  return production.positions.flatMap((position) => everyone.filter(({ role }) => role === position.role));
}

export async function loadCrew(deps: Deps, production: StoredProduction): Promise<Crew> {
  const productionId = production._id;
  const [hires, members] = await Promise.all([
    readApplications(deps).find({ productionId, status: 'hired' }).project<CrewHire>(CREW_FIELDS).toArray(),
    readMembers(deps).find({ productionId }).toArray(),
  ]);
  return { production, hires, members };
}

/** Resolves to the crew as this user may see it, or to nothing unless they manage the production or are hired on it. */
export async function findCrewFor(
  deps: Deps,
  user: Identity,
  production: StoredProduction,
): Promise<CrewMember[] | undefined> {
  const manages = canManage(user, production);
  const crew = await loadCrew(deps, production);
  if (!manages && crew.hires.every(({ userId }) => userId !== user.id)) return undefined;
  const barriers = manages
    ? await loadBarriers(deps, [production], crew.hires)
    : { ...NO_BARRIERS, isBlocked: await loadBlocks(deps, [user.id]) };
  return crewFor({ id: user.id, manages }, crew, barriers);
}
