import type { Route } from '@filmhold/service-kit/route';
import { loadBlocks, suspendedAmong } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { managedBy, readProductions } from '../../postings/index.ts';
import { guestContacts } from '../guests/guest-contacts.ts';
import { hiresOf } from '../hire-records.ts';
import { offerRefusalsOf } from '../offer.ts';

const MAX_HIRES = 5000;

export const listContacts: Route<Deps, 'GET /api/contacts'> = async (deps, { user }) => {
  const managed = await readProductions(deps)
    .find(managedBy(user.id), { projection: { title: 1 } })
    .toArray();
  const titles = new Map(managed.map(({ _id, title }) => [_id, title]));
  const hires = await hiresOf(deps)
    .find({ productionId: { $in: [...titles.keys()] }, userId: { $ne: user.id } })
    .sort({ hiredAt: -1 })
    .limit(MAX_HIRES)
    .toArray();
  const byUser = Map.groupBy(hires, ({ userId }) => userId);
  const _id = { $in: [...byUser.keys()] };
  const [isBlocked, suspendedIds, refusingIds] = await Promise.all([
    loadBlocks(deps, [user.id]),
    suspendedAmong(deps, _id.$in),
    offerRefusalsOf(deps).distinct('_id', { _id }),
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
    guests: await guestContacts(deps, titles),
  };
};
