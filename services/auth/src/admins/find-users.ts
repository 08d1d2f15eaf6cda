import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { usersMatching } from './users-matching.ts';

export const findUsers: Route<Deps, 'GET /api/admin/users'> = async (deps, { query: { q } }) => {
  const found = await deps.users
    .find(await usersMatching(deps, q))
    .sort({ email: 1 })
    .limit(MAX_PAGE_SIZE)
    .toArray();
  return {
    users: found.map(({ _id: id, email, fname, lname, admin, verifiedAt, suspended = false, createdAt }) => ({
      id,
      email,
      fname,
      lname,
      admin,
      verified: verifiedAt !== null,
      suspended,
      createdAt: createdAt.toISOString(),
    })),
  };
};
