import type { Production } from '@filmhold/contracts/calls/production-reply';
import type { Identity } from '@filmhold/contracts/identity';
import { canManage } from '../access.ts';
import type { StoredApplication } from '../application.ts';
import type { StoredProduction } from '../production.ts';
import { applicationForApplicant, applicationForManager } from './application.ts';
import { summaryOf } from './production-summary.ts';
import type { ViewContext } from './view-context.ts';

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
  context: ViewContext,
  viewer: Identity | undefined,
  stored: StoredProduction,
  applications: StoredApplication[],
): Production {
  const summary = summaryOf(context, stored);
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
          ? applicationForManager(context, application, manager.id)
          : applicationForApplicant(context, application),
      ),
    })),
  };
}
