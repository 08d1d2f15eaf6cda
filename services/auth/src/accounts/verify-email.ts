import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { checkLink } from '../links/check-link.ts';
import { changeUser } from '../store/users.ts';

/** The link stays valid after use, because a mail scanner may open it before the person does. */
export const verifyEmail: Route<Deps, 'GET /api/verificer-email'> = (deps, { query, commit }) =>
  commit(async (transaction) => {
    const link = { purpose: 'verification', email: query.email, token: query.activationString } as const;
    const user = await checkLink(deps, link, transaction.session);
    if (!user.verifiedAt) await changeUser(deps, transaction, user._id, { verifiedAt: deps.now() }, 'user.verified');
    return { message: 'Din email er bekræftet. Du kan nu logge ind.', redirectTo: user.redirectTo };
  });
