import { before, DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { eraseAccount } from './erase-account.ts';

/** An unverified admin account is never erased, because a stranger could then sign up with its address. */
export async function eraseUnverifiedAccounts(deps: Deps): Promise<void> {
  const cutOff = before(deps.now(), deps.settings.UNVERIFIED_ACCOUNT_DAYS * DAY);
  const abandoned = { verifiedAt: null, admin: false, createdAt: { $lte: cutOff } };
  for (const _id of await deps.users.distinct('_id', abandoned)) {
    await deps.transact(async (transaction) => {
      const user = await deps.users.findOne({ _id, ...abandoned }, { session: transaction.session });
      if (user) await eraseAccount(deps, transaction, user);
    });
  }
}
