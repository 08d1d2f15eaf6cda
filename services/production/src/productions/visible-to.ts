import type { Production, ProductionSummary } from '@filmhold/contracts/calls/productions';
import { fileUrl } from '@filmhold/contracts/files';
import type { Identity } from '@filmhold/contracts/identity';
import { roleLabel } from '@filmhold/contracts/roles';
import { applicationReply, type StoredApplication } from '../applications/application.ts';
import type { Deps } from '../deps.ts';
import { managersOf } from './managers.ts';
import type { StoredProduction } from './production.ts';

/** What anyone may see. */
export function summaryOf({ settings }: Deps, stored: StoredProduction): ProductionSummary {
  return {
    _id: stored._id,
    id: stored._id,
    title: stored.title,
    description: stored.description,
    location: stored.location,
    img: stored.imageId ? fileUrl(settings.PUBLIC_URL, 'image', stored.imageId) : null,
    createdAt: stored.createdAt.toISOString(),
    positions: stored.positions.map(({ role, description }) => ({ role, label: roleLabel(role), description })),
    featured: { featuredStatus: Boolean(stored.featuredAt), featuredDate: stored.featuredAt?.toISOString() ?? null },
    isAdminCreated: Boolean(stored.producerContactInfo),
  };
}

/** `applications` are those that the viewer may see: all for a manager, else the viewer's own. */
export function productionFor(
  deps: Deps,
  viewer: Identity | undefined,
  stored: StoredProduction,
  applications: StoredApplication[],
): Production {
  const summary = summaryOf(deps, stored);
  const canManage = viewer !== undefined && managersOf(stored).includes(viewer.id);
  return {
    ...summary,
    productionOwnerId: stored.ownerId,
    canManage,
    producerContactInfo: viewer && stored.producerContactInfo,
    positions: summary.positions.map((position) => ({
      ...position,
      applications: applications
        .filter(({ role }) => role === position.role)
        .map((application) => applicationReply(deps, application, canManage ? viewer.id : undefined)),
    })),
  };
}
