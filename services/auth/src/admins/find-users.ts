import { fullName } from '@filmhold/contracts/common/identity';
import { withoutInvisibles } from '@filmhold/contracts/common/invisible';
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { adminLogOf } from '@filmhold/service-kit/admin-log';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredUser } from '../model/user.ts';
import { findUsersByEmail } from '../store/users.ts';

/** An admin's search: an id, an address in any spelling, or words that are each a part of the name or the address. */
export async function usersMatching(deps: Deps, q: string): Promise<Filter<StoredUser>> {
  const everyWord = withoutInvisibles(q)
    .split(/\s+/)
    .map((word) => {
      const part = { $regex: RegExp.escape(word), $options: 'i' };
      return { $or: [{ fname: part }, { lname: part }, { email: part }] };
    });
  const byAddress = await findUsersByEmail(deps, q);
  return { $or: [{ _id: { $in: [q, ...byAddress.map(({ _id }) => _id)] } }, { $and: everyWord }] };
}

export const findUsers: Route<Deps, 'GET /api/admin/users'> = async (deps, { query: { q } }) => {
  const found = await deps.users
    .find(await usersMatching(deps, q))
    .sort({ email: 1 })
    .limit(MAX_PAGE_SIZE)
    .toArray();
  return {
    users: found.map(({ _id: id, email, fname, lname, admin, verifiedAt, suspended = false, createdAt }) => ({
      id,
      email,
      fname,
      lname,
      admin,
      verified: verifiedAt !== null,
      suspended,
      createdAt: createdAt.toISOString(),
    })),
  };
};

/** An erased person is found by their id alone. */
async function targetIdsFor(deps: Deps, q: string): Promise<string[]> {
  const logged = { _id: { $in: await adminLogOf(deps.db).distinct('targetId') } };
  return [q, ...(await deps.users.distinct('_id', { $and: [logged, await usersMatching(deps, q)] }))];
}

/** Names are read from the accounts and not stored in the log, so they follow a correction and go with an erasure. */
export const readUserLog: Route<Deps, 'GET /api/admin/user-log'> = async (deps, { query: { page, q } }) => {
  const about = q ? { targetId: { $in: await targetIdsFor(deps, q) } } : {};
  const { found, total } = await findPage(adminLogOf(deps.db), about, {
    sort: { _id: -1 },
    page,
    limit: MAX_PAGE_SIZE,
  });
  const targets = await deps.users.find({ _id: { $in: found.map(({ targetId }) => targetId) } }).toArray();
  const names = new Map(targets.map((user) => [user._id, fullName(user)]));
  return {
    actions: found.map((action) => ({
      ...action,
      targetName: names.get(action.targetId),
      at: action.at.toISOString(),
    })),
    total,
  };
};
