import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { managedBy } from '../model/access.ts';
import { loadBlocks } from '../store/barriers.ts';

const MAX_HIRES = 5000;

export const listContacts: Route<Deps, 'GET /api/contacts'> = async (deps, { user }) => {
  const productionIds = await deps.productions.distinct('_id', managedBy(user.id));
  const hires = await deps.hires
    .find({ productionId: { $in: productionIds }, userId: { $ne: user.id } })
    .sort({ hiredAt: -1 })
    .limit(MAX_HIRES)
    .toArray();
  const byUser = Map.groupBy(hires, ({ userId }) => userId);
  const _id = { $in: [...byUser.keys()] };
  const [isBlocked, suspendedIds, refusingIds] = await Promise.all([
    loadBlocks(deps, [user.id]),
    deps.suspensions.distinct('_id', { _id, suspended: true }),
    deps.offerRefusals.distinct('_id', { _id }),
  ]);
  const unreachableIds = new Set([...suspendedIds, ...refusingIds]);
  return {
    contacts: [...byUser].map(([userId, theirs]) => ({
      userId,
      name: theirs[0]?.name ?? '',
      roles: [...new Set(theirs.map(({ role }) => role))],
      productions: theirs.map(({ productionId, title, role, days }) => ({ productionId, title, role, days })),
      unreachable: unreachableIds.has(userId) || isBlocked(user.id, userId) || undefined,
    })),
  };
};
