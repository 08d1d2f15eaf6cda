import { isDuplicateKey } from '@filmhold/service-kit/database/errors';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { conflict, type Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { HOUR } from '@filmhold/service-kit/time';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { LINK_MAILS, mailLink } from '../links/mail-link.ts';
import { emailKeyOf } from '../model/user.ts';
import { hashPassword } from '../passwords/hashing.ts';
import { createUser, findUsersByEmail } from '../store/users.ts';

const SIGN_UPS: Limit = {
  name: 'sign-ups',
  max: 60,
  windowMs: HOUR,
  message: 'Der er oprettet mange profiler fra dit netværk.',
};

const emailTaken = (): Refusal => conflict('email_taken', 'Emailen er allerede registreret.', 'email');

async function refuseIfTaken(deps: Deps, email: string, session?: ClientSession): Promise<void> {
  if ((await findUsersByEmail(deps, email, session)).length > 0) throw emailTaken();
}

export const signUp: Route<Deps, 'POST /api/signup'> = async (deps, { body, clientAddress, limit, commit }) => {
  const { email, fname, lname, password, redirectTo } = body;
  await limit(SIGN_UPS, clientAddress);
  // Checked first too, so that a taken address costs no hashing.
  await refuseIfTaken(deps, email);
  await limit(LINK_MAILS, emailKeyOf(email));
  const passwordHash = await hashPassword(password);

  return commit(async (transaction) => {
    await refuseIfTaken(deps, email, transaction.session);
    const user = await createUser(deps, transaction, { email, fname, lname, passwordHash, admin: false, redirectTo });
    await mailLink(deps, transaction, 'verification', user, redirectTo);
    return { message: 'Din profil er oprettet. Bekræft din email med aktiveringslinket, vi har sendt dig.' };
  }).catch((error: unknown) => {
    throw isDuplicateKey(error) ? emailTaken() : error;
  });
};
