import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { emailKeyOf, type StoredUser } from '../model/user.ts';

/**
 * The accounts of an address in any spelling: the one spelt as asked, then the oldest. There are several only where
 * release 0.1.0 let each spelling sign up.
 */
export async function findUsersByEmail({ users }: Deps, email: string, session?: ClientSession): Promise<StoredUser[]> {
  const key = emailKeyOf(email);
  const [localPart] = key.split('@');
  // Spellings differ only after the @, and all but the key have a character outside ASCII. 'A' sorts next after '@'.
  const otherSpelling = { $gt: `${localPart}@`, $lt: `${localPart}A`, $regex: '[^ -~]' };
  const found = await users.find({ $or: [{ email: key }, { email: otherSpelling }] }, { session }).toArray();
  const rank = (user: StoredUser): number => (user.email === email ? 0 : user.createdAt.getTime());
  return found.filter((user) => emailKeyOf(user.email) === key).sort((first, second) => rank(first) - rank(second));
}

/** For an address that this transaction has found to be free. Resolves to the fields that an account stores it in. */
export async function claimEmail(
  { users }: Deps,
  session: ClientSession,
  email: string,
): Promise<Pick<StoredUser, 'email' | 'emailKey'>> {
  const emailKey = emailKeyOf(email);
  // Release 0.1.0 leaves the old key on an account whose address it changes.
  await users.updateOne({ emailKey }, { $unset: { emailKey: true } }, { session });
  return { email, emailKey };
}
