import type { Identity } from '@filmhold/contracts/common/identity';
import type { Production } from '@filmhold/contracts/production/replies/production';
import type { Deps } from '../../deps.ts';
import { canManage, mayAccept, type StoredProduction, summaryOf, versionOf } from '../../postings/index.ts';
import type { Barriers } from '../access.ts';
import { applicationForApplicant, applicationForManager } from '../application-view.ts';
import type { StoredApplication } from '../application.ts';
import { crewPhoneFor } from '../crew-phone.ts';

function managementOf(stored: StoredProduction): Production['management'] {
  const [owner, ...colleagues] = stored.managers;
  return {
    owner,
    colleagues,
    invitations: stored.invitations.map(({ id, email }) => ({ id, email })),
    closed: stored.closed,
    creditsWithheld: Boolean(stored.unlisted && !stored.creditsReleased),
    closesUnlessConfirmedAt: (!stored.endedAt && stored.closesUnlessConfirmedAt?.toISOString()) || null,
  };
}

/** `applications` are those that the viewer may see: all for a manager, else the viewer's own. */
export function productionFor(
  deps: Deps,
  viewer: Identity | undefined,
  stored: StoredProduction,
  applications: StoredApplication[],
  barriers: Barriers,
): Production {
  const summary = summaryOf(deps, stored);
  const [owner] = stored.managers;
  const manager = viewer && canManage(viewer, stored) ? viewer : undefined;
  const isInvited = viewer && stored.invitations.some((invitation) => mayAccept(invitation, viewer, deps.now()));
  const ownHire = applications.find(({ userId, status }) => userId === viewer?.id && status === 'hired');
  const byRole = Map.groupBy(applications, ({ role }): string => role);
  return {
    ...summary,
    // A colleague is not told, since it would give away that the owner is suspended.
    hidden: (viewer?.admin && stored.ownerSuspended) || undefined,
    version: versionOf(stored),
    productionOwnerId: owner.userId,
    canManage: manager !== undefined,
    management: manager && managementOf(stored),
    crewPhone: manager ? stored.crewPhone : ownHire && crewPhoneFor(stored, ownHire, barriers.isBlocked),
    invitedBy: isInvited ? owner.name : undefined,
    producerContactInfo: manager || (viewer && summary.status === 'open') ? stored.producerContactInfo : undefined,
    positions: summary.positions.map((position) => ({
      ...position,
      applications: (byRole.get(position.role) ?? []).map((application) =>
        manager && application.userId !== manager.id
          ? applicationForManager(deps, stored, application, barriers, manager.id)
          : applicationForApplicant(deps, stored, application, barriers.isBlocked),
      ),
    })),
  };
}
