import { isDuplicateKey } from '@filmhold/service-kit/database/errors';
import type { Limit } from '@filmhold/service-kit/http/limits';
import { conflict, type Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { HOUR } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { LINK_MAILS, mailLink } from '../links/mail-link.ts';
import { hashPassword } from '../passwords/hashing.ts';
import { createUser } from '../store/users.ts';

const SIGN_UPS: Limit = {
  name: 'sign-ups',
  max: 60,
  windowMs: HOUR,
  message: 'Der er oprettet mange profiler fra dit netværk.',
};

const emailTaken = (): Refusal => conflict('email_taken', 'Emailen er allerede registreret.', 'email');

export const signUp: Route<Deps, 'POST /api/signup'> = async (deps, { body, clientAddress, limit, commit }) => {
  const { email, fname, lname, password, redirectTo } = body;
  await limit(SIGN_UPS, clientAddress);
  if (await deps.users.findOne({ email })) throw emailTaken();
  await limit(LINK_MAILS, email);
  const passwordHash = await hashPassword(password);

  return commit(async (transaction) => {
    const user = await createUser(deps, transaction, { email, fname, lname, passwordHash, admin: false });
    await mailLink(deps, transaction, 'verification', user, redirectTo);
    return { message: 'Din profil er oprettet. Bekræft din email med aktiveringslinket, vi har sendt dig.' };
  }).catch((error: unknown) => {
    throw isDuplicateKey(error) ? emailTaken() : error;
  });
};
