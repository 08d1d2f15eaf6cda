import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { checkLink } from '../links/check-link.ts';
import { LINK_MAILS, mailLinkOrDecoy } from '../links/mail-link.ts';
import { markedHash } from '../model/second-factor.ts';
import { emailKeyOf } from '../model/user.ts';
import { changeUser, findUsersByEmail, revokeAccess } from '../store/users.ts';
import { clearWrongPasswordLimits } from './check-password.ts';
import { hashPassword } from './hashing.ts';

export const requestPasswordReset: Route<Deps, 'POST /api/request-password-reset'> = async (deps, incoming) => {
  const { email, redirectTo } = incoming.body;
  await incoming.limit(LINK_MAILS, emailKeyOf(email));
  return incoming.commit(async (transaction) => {
    const [user] = await findUsersByEmail(deps, email, transaction.session);
    await mailLinkOrDecoy(deps, transaction, 'reset', user, redirectTo);
    return { message: 'Hvis emailen har en profil hos os, har vi sendt et link til at vælge en ny kode.' };
  });
};

export const checkResetLink: Route<Deps, 'GET /api/reset-password'> = async (deps, { query }) => {
  await checkLink(deps, { purpose: 'reset', ...query });
  return {};
};

export const resetPassword: Route<Deps, 'POST /api/reset-password'> = async (deps, { body, clientAddress, commit }) => {
  const link = { purpose: 'reset', email: body.email, token: body.token } as const;
  // Checked first too, so that a wrong link costs no hashing.
  await checkLink(deps, link);
  const passwordHash = await hashPassword(body.newPassword);
  await clearWrongPasswordLimits(deps, body.email, clientAddress);

  return commit(async (transaction) => {
    const { session } = transaction;
    const { _id: userId, verifiedAt, secondFactor } = await checkLink(deps, link, session);
    const changes = {
      passwordHash: markedHash(passwordHash, secondFactor),
      verifiedAt: verifiedAt ?? deps.now(),
      devices: [],
    };
    await changeUser(deps, transaction, userId, changes, verifiedAt ? 'user.updated' : 'user.verified');
    await deps.users.updateOne({ _id: userId }, { $unset: { unproven: true } }, { session });
    await deps.links.deleteMany({ userId, purpose: 'reset' }, { session });
    await revokeAccess(deps, transaction, userId);
    return { message: 'Din kode er ændret. Du kan nu logge ind.' };
  });
};
