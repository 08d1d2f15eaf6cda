import type { Identity } from '@filmhold/contracts/common/identity';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { loadBarriers, NO_BARRIERS, readApplications } from '../hiring/index.ts';
import { canManage, type StoredProduction } from '../postings/index.ts';
import { type Crew, CREW_FIELDS, crewFor, type CrewHire } from './crew-view.ts';
import { membersOf } from './member.ts';

export async function loadCrew(deps: Deps, production: StoredProduction): Promise<Crew> {
  const productionId = production._id;
  const [hires, members] = await Promise.all([
    readApplications(deps).find({ productionId, status: 'hired' }).project<CrewHire>(CREW_FIELDS).toArray(),
    membersOf(deps).find({ productionId }).toArray(),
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
