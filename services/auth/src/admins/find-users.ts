import { pageSize } from '@filmhold/contracts/limits';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';

export const findUsers: Route<Deps, 'GET /api/admin/users'> = async ({ users }, { query: { q } }) => {
  const everyWord = q.split(/\s+/).map((word) => {
    const part = { $regex: RegExp.escape(word), $options: 'i' };
    return { $or: [{ fname: part }, { lname: part }, { email: part }] };
  });
  const found = await users
    .find({ $or: [{ _id: q }, { $and: everyWord }] })
    .sort({ email: 1 })
    .limit(pageSize.max)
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
