import type { Identity } from '@filmhold/contracts/common/identity';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import type { StoredProduction } from '../model/production.ts';
import { type Crew, CREW_FIELDS, crewFor, type CrewHire } from '../model/views/crew.ts';
import { loadBarriers, loadBlocks, NO_BARRIERS } from './barriers.ts';

export async function loadCrew(deps: Deps, production: StoredProduction): Promise<Crew> {
  const productionId = production._id;
  const [hires, members] = await Promise.all([
    deps.applications.find({ productionId, status: 'hired' }).project<CrewHire>(CREW_FIELDS).toArray(),
    deps.members.find({ productionId }).toArray(),
  ]);
  return { production, hires, members };
}

/** The crew as this user may see it. Undefined unless they manage the production or are hired on it. */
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
