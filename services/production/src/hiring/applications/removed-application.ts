import type { RemovedApplication } from '@filmhold/contracts/production/calls/applications';
import { type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import { before, DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../../deps.ts';
import { collection } from '../../shared/collection.ts';

export const REMOVED_APPLICATION_TTL_MS = 30 * DAY;

/** This much is kept of an application whose production was deleted, so that the applicant can see where it went. */
export interface StoredRemovedApplication {
  /** The application's id. */
  _id: string;
  userId: string;
  /** The title is the owner's text, and is erased with them. */
  ownerId: string;
  productionTitle: string;
  role: RoleId;
  removedAt: Date;
}

export const removedApplicationsOf = collection<StoredRemovedApplication>('removed_applications');

export function removedApplicationReply({
  productionTitle,
  role,
  removedAt,
}: StoredRemovedApplication): RemovedApplication {
  return { productionTitle, position: role, positionLabel: roleLabel(role), removedAt: removedAt.toISOString() };
}

export async function forgetRemovedApplications(deps: Deps): Promise<void> {
  await removedApplicationsOf(deps).deleteMany({ removedAt: { $lte: before(deps.now(), REMOVED_APPLICATION_TTL_MS) } });
}
