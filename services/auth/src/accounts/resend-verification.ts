import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { mailLinkOrDecoy } from '../links/mail-link-or-decoy.ts';
import { LINK_MAILS } from '../links/mail-link.ts';

export const resendVerification: Route<Deps, 'POST /api/resend-verification'> = async (
  deps,
  { body, limit, commit },
) => {
  await limit(LINK_MAILS, body.email);
  return commit(async (transaction) => {
    const user = await deps.users.findOne({ email: body.email, verifiedAt: null }, { session: transaction.session });
    await mailLinkOrDecoy(deps, transaction, 'verification', user, body.redirectTo);
    return { message: 'Hvis emailen venter på at blive bekræftet, har vi sendt et nyt aktiveringslink.' };
  });
};
