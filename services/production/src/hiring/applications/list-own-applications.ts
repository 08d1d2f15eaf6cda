import type { OwnApplication, RemovedApplication } from '@filmhold/contracts/production/calls/applications';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { Route } from '@filmhold/service-kit/route';
import { before } from '@filmhold/service-kit/time';
import { type IsBlocked, loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  canManage,
  isBlockedFrom,
  isFilled,
  isOpen,
  placeOf,
  positionIn,
  readProductions,
  type StoredProduction,
  WITHOUT_INDEX_FIELDS,
} from '../../postings/index.ts';
import { applicationForApplicant } from '../application-view.ts';
import { applicationsOf, type StoredApplication } from '../application.ts';
import { crewPhoneFor } from '../crew-phone.ts';
import { REMOVED_APPLICATION_TTL_MS, removedApplicationReply, removedApplicationsOf } from './remove-applications.ts';

/** Tells in advance what `submitApplication` would answer, so that a page offers no form that cannot be sent. */
function canUpdate(
  production: StoredProduction,
  { userId, role, status }: StoredApplication,
  isBlocked: IsBlocked,
  now: Date,
): boolean {
  if (
    production.ownerSuspended ||
    canManage({ id: userId, admin: false }, production) ||
    isBlockedFrom(production, userId, isBlocked)
  )
    return false;
  if (status === 'hired') return true;
  return waitingStatuses.includes(status) && isOpen(production, now) && !isFilled(positionIn(production, role));
}

export async function ownApplicationsOf(deps: Deps, userId: string): Promise<OwnApplication[]> {
  const own = await applicationsOf(deps).find({ userId }).sort({ updatedAt: -1 }).toArray();
  const productionIds = own.map(({ productionId }) => productionId);
  const productions = await readProductions(deps)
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
      productionStatus: isOpen(production, deps.now()) && !production.ownerSuspended ? 'open' : 'closed',
      position: application.role,
      positionLabel: roleLabel(application.role),
      shootStart: production.shootStart,
      shootEnd: production.shootEnd,
      shootDays: production.shootDays ?? null,
      positionDays: positionIn(production, application.role).days ?? null,
      location: production.location,
      place: placeOf(production),
      crewPhone: crewPhoneFor(production, application, isBlocked),
      canUpdate: canUpdate(production, application, isBlocked, deps.now()) || undefined,
    };
  });
}

export async function ownRemovedApplicationsOf(deps: Deps, userId: string): Promise<RemovedApplication[]> {
  const removed = await removedApplicationsOf(deps)
    .find({ userId, removedAt: { $gt: before(deps.now(), REMOVED_APPLICATION_TTL_MS) } })
    .sort({ removedAt: -1 })
    .toArray();
  return removed.map(removedApplicationReply);
}

export const listOwnApplications: Route<Deps, 'GET /api/applications'> = async (deps, { user }) => {
  const [applications, removed] = await Promise.all([
    ownApplicationsOf(deps, user.id),
    ownRemovedApplicationsOf(deps, user.id),
  ]);
  return { applications, removed };
};
