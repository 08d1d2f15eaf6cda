import type { OwnApplication, RemovedApplication } from '@filmhold/contracts/production/calls/applications';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { Route } from '@filmhold/service-kit/route';
import { before } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { placeOf, planOf } from '../model/plan.ts';
import { WITHOUT_INDEX_FIELDS } from '../model/production.ts';
import { REMOVED_APPLICATION_TTL_MS, removedApplicationReply } from '../model/removed-application.ts';
import { isOpen, isOwnerSuspended } from '../model/status.ts';
import { applicationForApplicant } from '../model/views/application.ts';
import { loadBlocks } from '../store/barriers.ts';

export async function applicationsOf(deps: Deps, userId: string): Promise<OwnApplication[]> {
  const own = await deps.applications.find({ userId }).sort({ updatedAt: -1 }).toArray();
  const productionIds = own.map(({ productionId }) => productionId);
  const productions = await deps.productions
    .find({ _id: { $in: productionIds } }, { projection: WITHOUT_INDEX_FIELDS })
    .toArray();
  const byId = new Map(productions.map((production) => [production._id, production]));
  const isBlocked = await loadBlocks(deps, [userId]);

  return own.flatMap((application) => {
    const production = byId.get(application.productionId);
    if (!production) return [];
    return {
      ...applicationForApplicant(deps, production, application, isBlocked),
      productionId: production._id,
      productionTitle: production.title,
      productionStatus: isOpen(production, deps.now()) && !isOwnerSuspended(production) ? 'open' : 'closed',
      position: application.role,
      positionLabel: roleLabel(application.role),
      shootStart: production.shootStart,
      shootEnd: production.shootEnd,
      shootDays: planOf(production).shootDays,
      location: production.location,
      place: placeOf(production),
    };
  });
}

export async function removedApplicationsOf(deps: Deps, userId: string): Promise<RemovedApplication[]> {
  const removed = await deps.removedApplications
    .find({ userId, removedAt: { $gt: before(deps.now(), REMOVED_APPLICATION_TTL_MS) } })
    .sort({ removedAt: -1 })
    .toArray();
  return removed.map(removedApplicationReply);
}

export const listOwnApplications: Route<Deps, 'GET /api/applications'> = async (deps, { user }) => {
  const [applications, removed] = await Promise.all([
    applicationsOf(deps, user.id),
    removedApplicationsOf(deps, user.id),
  ]);
  return { applications, removed };
};
