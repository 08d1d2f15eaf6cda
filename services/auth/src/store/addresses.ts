import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { emailKeyOf, type StoredUser } from '../model/user.ts';

/** Finds the accounts of an address in any spelling. If there are several, the one spelt as asked comes first, then the oldest. */
export async function findUsersByEmail({ users }: Deps, email: string, session?: ClientSession): Promise<StoredUser[]> {
  const key = emailKeyOf(email);
  // '!' sorts next after the space that may follow a key.
  const found = await users.find({ emailKey: { $gte: key, $lt: `${key}!` } }, { session }).toArray();
  const rank = (user: StoredUser): number => (user.email === email ? 0 : user.createdAt.getTime());
  return found.toSorted((first, second) => rank(first) - rank(second));
}
