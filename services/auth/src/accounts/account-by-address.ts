import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { findUsersByEmail } from '../store/users.ts';

export const accountByAddress: InternalRoute<Deps, 'auth/account-by-address'> = async (deps, { email }) => ({
  userId: (await findUsersByEmail(deps, email)).find(({ verifiedAt }) => verifiedAt)?._id ?? null,
});
