import { type Addressed, provenAddress } from '@filmhold/contracts/common/identity';
import type { WaitingItem } from '@filmhold/contracts/production/calls/waiting';
import * as pages from '@filmhold/contracts/production/pages';
import { positionTerms, workDaysOf } from '@filmhold/contracts/production/terms';
import { loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { findGaps, type FoundGap, readApplications } from '../hiring/index.ts';
import { findProduction, managedBy, mayAccept, readProductions, WITHOUT_INDEX_FIELDS } from '../postings/index.ts';
import { anySpellingOf } from '../shared/address.ts';
import { about } from './item.ts';

/** An invitation that the user could not accept, because of a block or a suspension, is left out. */
export async function invitationsDue(deps: Deps, user: Addressed): Promise<WaitingItem[]> {
  const invited = { 'invitations.email': anySpellingOf(provenAddress(user)), 'managers.userId': { $ne: user.id } };
  const productions = await readProductions(deps).find(invited, { projection: WITHOUT_INDEX_FIELDS }).toArray();
  if (productions.length === 0) return [];
  const isBlocked = await loadBlocks(deps, [user.id]);
  return productions
    .filter(({ ownerSuspended, managers: [owner] }) => !ownerSuspended && !isBlocked(user.id, owner.userId))
    .filter(({ invitations }) => invitations.some((invitation) => mayAccept(invitation, user, deps.now())))
    .map((production) => {
      const subject = about(deps, production, workDaysOf(production));
      return { kind: 'invitation', ...subject, roles: [], path: pages.invitation(production._id) };
    });
}

export async function gapsOf(deps: Deps, managerId: string): Promise<FoundGap[]> {
  return findGaps(deps, managerId, await readProductions(deps).distinct('_id', managedBy(managerId)));
}

/** Gives one item for each production. */
export function gapsDue(deps: Deps, gaps: FoundGap[]): WaitingItem[] {
  return [...Map.groupBy(gaps, ({ production }) => production)].map(([production, there]) => {
    const days = there.flatMap((gap) => gap.days);
    const roles = [...new Set(there.map(({ role }) => role))];
    return { kind: 'gap', ...about(deps, production, days), roles, path: pages.crew(production._id) };
  });
}

/** A drop-out who is listed as a gap is not listed again as an unseen application. */
export async function applicantsDue(deps: Deps, managerId: string, gaps: FoundGap[]): Promise<WaitingItem[]> {
  const dropOutIds = gaps.filter(({ isUnseen }) => isUnseen).map(({ applicationId }) => applicationId);
  const groups = await readApplications(deps)
    .aggregate<{ _id: string; count: number; roles: string[] }>([
      { $match: { unseenBy: managerId, _id: { $nin: dropOutIds } } },
      { $group: { _id: '$productionId', count: { $sum: 1 }, roles: { $addToSet: '$role' } } },
      { $sort: { _id: -1 } },
    ])
    .toArray();
  const items = groups.map(async ({ _id, count, roles }): Promise<WaitingItem[]> => {
    const production = await findProduction(deps, _id);
    if (!production) return [];
    const days = roles.flatMap((role) => positionTerms(production, role).days);
    const subject = about(deps, production, days);
    return [{ kind: 'applicants', ...subject, roles: roles.toSorted(), count, path: pages.applicants(_id) }];
  });
  return (await Promise.all(items)).flat();
}
