import type { EventData } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { erasePerson } from '@filmhold/service-kit/erasure/erase-person';
import { before, DAY } from '@filmhold/service-kit/time';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { isProven, type StoredUser } from '../model/user.ts';

export function eraseAccount(
  { db, users, sessions, links }: Deps,
  { session, emit }: Transaction,
  user: StoredUser,
): Promise<void> {
  const { _id: userId, email, revision } = user;
  // The other services also erase what they hold under this address. An unproven address is left out, because it may
  // belong to someone else.
  const deleted: EventData<'user.deleted'> = { userId, email: isProven(user) ? email : undefined };
  return erasePerson(db, session, { userId, email }, async () => {
    await users.deleteOne({ _id: userId }, { session });
    await sessions.deleteMany({ userId }, { session });
    await links.deleteMany({ userId }, { session });
    await emit('user.deleted', { id: userId, revision: revision + 1 }, deleted);
  });
}

/** Erases each account in a transaction of its own, if it still matches then. Resolves to the number found. */
export async function eraseAccountsMatching(deps: Deps, filter: Filter<StoredUser>): Promise<number> {
  const ids = await deps.users.distinct('_id', filter);
  for (const _id of ids) {
    await deps.transact(async (transaction) => {
      const user = await deps.users.findOne({ ...filter, _id }, { session: transaction.session });
      if (user) await eraseAccount(deps, transaction, user);
    });
  }
  return ids.length;
}

/** An unverified admin account is never erased, because a stranger could then sign up with its address. */
export async function eraseUnverifiedAccounts(deps: Deps): Promise<void> {
  const cutOff = before(deps.now(), deps.settings.UNVERIFIED_ACCOUNT_DAYS * DAY);
  await eraseAccountsMatching(deps, { verifiedAt: null, admin: false, createdAt: { $lte: cutOff } });
}
