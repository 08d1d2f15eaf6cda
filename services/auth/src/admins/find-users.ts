import { fullName } from '@filmhold/contracts/common/identity';
import { withoutInvisibles } from '@filmhold/contracts/common/invisible';
import { matcherFor } from '@filmhold/contracts/common/match-words';
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { bareAddress } from '@filmhold/contracts/common/pasted';
import { adminLogOf } from '@filmhold/service-kit/admin-log';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredUser } from '../model/user.ts';
import { findUsersByEmail } from '../store/users.ts';

/** A small batch keeps a search from holding up the logins that the process also serves. */
const BATCH_SIZE = 500;

/**
 * An admin's search: an id, an address in any spelling, or words that are each a part of the name or the address.
 * MongoDB cannot compare names as the other searches do, so they are compared here, a batch at a time.
 */
async function idsMatching(deps: Deps, q: string, among: Filter<StoredUser>, limit = Infinity): Promise<string[]> {
  const exactIds = [q, ...(await findUsersByEmail(deps, bareAddress(q))).map(({ _id }) => _id)];
  const words = withoutInvisibles(q)
    .split(/\s+/)
    .map((word) => ({ part: word.toLowerCase(), isIn: matcherFor(word) }));
  const ids: string[] = [];
  const options = { projection: { fname: 1, lname: 1, email: 1 }, sort: { email: 1 }, batchSize: BATCH_SIZE } as const;
  for await (const { _id, fname, lname, email } of deps.users.find(among, options)) {
    if (words.every(({ part, isIn }) => email.toLowerCase().includes(part) || isIn(fname, lname))) ids.push(_id);
    if (ids.length >= limit) break;
  }
  return [...exactIds, ...ids];
}

export const findUsers: Route<Deps, 'GET /api/admin/users'> = async (deps, { query: { q } }) => {
  const found = await deps.users
    .find({ _id: { $in: await idsMatching(deps, q, {}, MAX_PAGE_SIZE) } })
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

/** A renamed person is also found by their earlier names, and an erased one by their id alone. */
async function targetIdsFor(deps: Deps, q: string): Promise<string[]> {
  const logged = { _id: { $in: await adminLogOf(deps.db).distinct('targetId') } };
  const renames = await adminLogOf(deps.db).find({ action: 'user.renamed' }).toArray();
  const matches = matcherFor(q);
  const onceNamed = renames.filter(({ targetName }) => targetName && matches(targetName));
  return [...(await idsMatching(deps, q, logged)), ...onceNamed.map(({ targetId }) => targetId)];
}

/** Names are read from the accounts, so they follow a correction. The log stores only the name that a rename replaced. */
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
      previousName: action.targetName,
      at: action.at.toISOString(),
    })),
    total,
  };
};
