import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { mailLinkOrDecoy } from '../links/mail-link-or-decoy.ts';
import { LINK_MAILS } from '../links/mail-link.ts';
import { emailKeyOf } from '../model/user.ts';
import { findUsersByEmail } from '../store/addresses.ts';

export const requestPasswordReset: Route<Deps, 'POST /api/request-password-reset'> = async (deps, incoming) => {
  const { email, redirectTo } = incoming.body;
  await incoming.limit(LINK_MAILS, emailKeyOf(email));
  return incoming.commit(async (transaction) => {
    const [user] = await findUsersByEmail(deps, email, transaction.session);
    await mailLinkOrDecoy(deps, transaction, 'reset', user, redirectTo);
    return { message: 'Hvis emailen har en profil hos os, har vi sendt et link til at vælge en ny kode.' };
  });
};
