import type { RemovedApplication } from '@filmhold/contracts/production/calls/applications';
import { type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import { DAY } from '@filmhold/service-kit/time';

export const REMOVED_APPLICATION_TTL_MS = 30 * DAY;

/** What is kept of an application whose production was deleted, so that the applicant can see where it went. */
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

export function removedApplicationReply({
  productionTitle,
  role,
  removedAt,
}: StoredRemovedApplication): RemovedApplication {
  return { productionTitle, position: role, positionLabel: roleLabel(role), removedAt: removedAt.toISOString() };
}
