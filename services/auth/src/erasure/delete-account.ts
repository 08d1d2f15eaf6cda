import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { Route } from '@filmhold/service-kit/route';
import { clearLoginCookies } from '../cookies.ts';
import type { Deps } from '../deps.ts';
import { requireOwnPassword, wrongPassword } from '../passwords/check-password.ts';
import { spendCode } from '../second-factor/spend-code.ts';
import { eraseAccount } from './erase-account.ts';

export const deleteAccount: Route<Deps, 'DELETE /api/account'> = async (deps, incoming) => {
  const { user, commit, response } = incoming;
  const checked = await requireOwnPassword(deps, incoming);
  await spendCode(deps, incoming, checked);

  const result = await commit(async (transaction) => {
    // A reset may have replaced the password while it was being checked.
    const unchanged = { _id: user.id, passwordHash: checked.passwordHash };
    const stored = await deps.users.findOne(unchanged, { session: transaction.session });
    if (!stored) throw wrongPassword();
    await eraseAccount(deps, transaction, stored);
    return { message: 'Din profil er slettet.' };
  });
  clearLoginCookies(deps, response);
  return result;
};

/** It is open to anyone, because the person who needs the answer has no session left. */
export const confirmErasure: Route<Deps, 'GET /api/account/erased'> = async ({ db }, { query }) => ({
  erased: await isErased(db, query.userId),
});
