import { forbidden, Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { markedHash } from '../model/second-factor.ts';
import { loggedInRecently } from '../model/session.ts';
import { changeUser, revokeAccess } from '../store/users.ts';
import { checkPassword } from './check-password.ts';
import { hashPassword } from './hashing.ts';

const UPDATED = { message: 'Din profil er opdateret.' };

function needsCurrentPassword(message: string): Refusal {
  return new Refusal(403, 'reauth_required', message, { fields: { currentPassword: message } });
}

export const changePassword: Route<Deps, 'PUT /api/profileedit/:id'> = async (deps, incoming) => {
  const { user, params, body, commit } = incoming;
  if (params.id !== user.id) throw forbidden('Du kan kun redigere din egen profil.');
  if (!body.password) return UPDATED;

  if (body.currentPassword) {
    const users = await deps.users.find({ _id: user.id }).toArray();
    const checked = await checkPassword(deps, incoming, { email: user.email, password: body.currentPassword, users });
    if (!checked) throw needsCurrentPassword('Din nuværende kode er forkert.');
  } else if (!loggedInRecently(user, deps.now())) {
    throw needsCurrentPassword('Skriv din nuværende kode for at skifte den.');
  }
  const passwordHash = await hashPassword(body.password);

  return commit(async (transaction) => {
    const { session } = transaction;
    // The gateway caches a session for a second, so a password reset may have ended this one already.
    if (!(await deps.sessions.findOne({ sessionId: user.sessionId, userId: user.id }, { session }))) {
      throw needsCurrentPassword('Log ind igen for at skifte din kode.');
    }
    const stored = await deps.users.findOne({ _id: user.id }, { session });
    const changes = { passwordHash: markedHash(passwordHash, stored?.secondFactor) };
    await changeUser(deps, transaction, user.id, changes, 'user.password-changed');
    await revokeAccess(deps, transaction, user.id, user.sessionId);
    await deps.links.deleteMany({ userId: user.id, purpose: 'reset' }, { session });
    return UPDATED;
  });
};
