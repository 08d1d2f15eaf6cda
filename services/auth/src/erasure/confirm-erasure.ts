import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';

/** It is open to anyone, because the person who needs the answer has no session left. */
export const confirmErasure: Route<Deps, 'GET /api/account/erased'> = async ({ db }, { query }) => ({
  erased: await isErased(db, query.userId),
});
