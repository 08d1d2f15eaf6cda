import type { Production } from '@filmhold/contracts/calls/production-reply';
import type { Identity } from '@filmhold/contracts/identity';
import { applicationForApplicant, applicationForManager, type StoredApplication } from '../applications/application.ts';
import { canManage } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from './production.ts';
import { summaryOf } from './summary.ts';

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
