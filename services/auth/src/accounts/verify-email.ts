import { digest } from '@filmhold/service-kit/digest';
import type { Route } from '@filmhold/service-kit/route';
import { deviceTokenOf, setDeviceCookie } from '../cookies.ts';
import type { Deps } from '../deps.ts';
import { checkLink } from '../links/check-link.ts';
import { LINK_MAILS, mailLinkOrDecoy } from '../links/mail-link.ts';
import { emailKeyOf, isProven, withDevice } from '../model/user.ts';
import { newSecret } from '../secret.ts';
import { changeUser, findUsersByEmail } from '../store/users.ts';

/**
 * The link stays valid after use, because a mail scanner may open it before the person does. A browser that has logged
 * in to the account proves the address now. Any other is marked, and proves it by logging in.
 */
export const verifyEmail: Route<Deps, 'GET /api/verificer-email'> = async (deps, incoming) => {
  const { user: caller, query, commit, request, response } = incoming;
  const token = deviceTokenOf(deps, request) ?? newSecret();
  const device = digest(token);
  const result = await commit(async (transaction) => {
    const { session } = transaction;
    const link = { purpose: 'verification', email: query.email, token: query.activationString } as const;
    const user = await checkLink(deps, link, session);
    const { _id } = user;
    if (!user.verifiedAt) await changeUser(deps, transaction, _id, { verifiedAt: deps.now() }, 'user.verified');
    if (caller?.id === _id || user.devices.includes(device)) {
      await deps.users.updateOne({ _id }, { $unset: { unproven: true } }, { session });
    } else if (!isProven(user)) {
      const unproven = { openedBy: withDevice(user.unproven?.openedBy ?? [], device) };
      await deps.users.updateOne({ _id }, { $set: { unproven } }, { session });
    }
    return { message: 'Din email er bekræftet. Du kan nu logge ind.', redirectTo: user.redirectTo };
  });
  setDeviceCookie(deps, response, token);
  return result;
};

export const resendVerification: Route<Deps, 'POST /api/resend-verification'> = async (
  deps,
  { body, limit, commit },
) => {
  await limit(LINK_MAILS, emailKeyOf(body.email));
  return commit(async (transaction) => {
    const user = (await findUsersByEmail(deps, body.email, transaction.session)).find((each) => !isProven(each));
    await mailLinkOrDecoy(deps, transaction, 'verification', user, body.redirectTo);
    return { message: 'Hvis emailen venter på at blive bekræftet, har vi sendt et nyt aktiveringslink.' };
  });
};
