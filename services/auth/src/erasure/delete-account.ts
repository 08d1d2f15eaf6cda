import { Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { clearLoginCookies } from '../cookies.ts';
import type { Deps } from '../deps.ts';
import { checkPassword } from '../passwords/check-password.ts';
import { eraseAccount } from './erase-account.ts';

function wrongPassword(): Refusal {
  const message = 'Koden er forkert.';
  return new Refusal(403, 'wrong_password', message, { fields: { password: message } });
}

export const deleteAccount: Route<Deps, 'DELETE /api/account'> = async (deps, incoming) => {
  const { user, body, commit, response } = incoming;
  const users = await deps.users.find({ _id: user.id }).toArray();
  const checked = await checkPassword(deps, incoming, { email: user.email, password: body.password, users });
  if (!checked) throw wrongPassword();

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
