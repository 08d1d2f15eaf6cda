import type { Production, ProductionSummary } from '@filmhold/contracts/calls/production-reply';
import { fileUrl } from '@filmhold/contracts/files';
import type { Identity } from '@filmhold/contracts/identity';
import { roleLabel } from '@filmhold/contracts/roles';
import { applicationForApplicant, applicationForManager, type StoredApplication } from '../applications/application.ts';
import { canManage } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import type { StoredPosition, StoredProduction } from './production.ts';
import { isFilled, isOpen } from './status.ts';

function positionSummary(position: StoredPosition): ProductionSummary['positions'][number] {
  const { role, description, title, count, remote, pay } = position;
  return { role, label: roleLabel(role), description, title, count, remote, pay, filled: isFilled(position) };
}

/** What anyone may see. */
export function summaryOf({ settings, now }: Deps, stored: StoredProduction): ProductionSummary {
  const { _id, title, description, location, productionType, company, shootStart, shootEnd, deadline } = stored;
  return {
    _id,
    id: _id,
    title,
    description,
    location,
    img: stored.image && fileUrl(settings.PUBLIC_URL, 'image', stored.image.id),
    createdAt: stored.createdAt.toISOString(),
    listedAt: stored.listedAt.toISOString(),
    positions: stored.positions.map(positionSummary),
    featured: { featuredStatus: Boolean(stored.featuredAt), featuredDate: stored.featuredAt?.toISOString() ?? null },
    isAdminCreated: Boolean(stored.producerContactInfo),
    status: isOpen(stored, now()) ? 'open' : 'closed',
    productionType,
    company,
    shootStart,
    shootEnd,
    deadline,
  };
}

function managementOf(stored: StoredProduction): Production['management'] {
  const [owner, ...colleagues] = stored.managers;
  return {
    owner,
    colleagues,
    invitations: stored.invitations.map(({ id, email }) => ({ id, email })),
    closesUnlessConfirmedAt: (!stored.endedAt && stored.closesUnlessConfirmedAt?.toISOString()) || null,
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
  const [owner] = stored.managers;
  const manager = viewer && canManage(viewer, stored) ? viewer : undefined;
  const byRole = Map.groupBy(applications, ({ role }): string => role);
  return {
    ...summary,
    productionOwnerId: owner.userId,
    canManage: manager !== undefined,
    management: manager && managementOf(stored),
    invitedBy: stored.invitations.some(({ email }) => email === viewer?.email) ? owner.name : undefined,
    producerContactInfo: manager || (viewer && summary.status === 'open') ? stored.producerContactInfo : undefined,
    positions: summary.positions.map((position) => ({
      ...position,
      applications: (byRole.get(position.role) ?? []).map((application) =>
        manager && application.userId !== manager.id
          ? applicationForManager(deps, application, manager.id)
          : applicationForApplicant(deps, application),
      ),
    })),
  };
}
