import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { notLoggedIn } from '@filmhold/service-kit/refusal';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { markedHash, type SecondFactor } from '../model/second-factor.ts';
import { accountOf, emailKeyOf, type StoredUser, subjectOf } from '../model/user.ts';

export async function createUser(
  deps: Deps,
  { session, emit }: Transaction,
  fields: Pick<StoredUser, 'email' | 'fname' | 'lname' | 'passwordHash' | 'admin' | 'redirectTo'>,
): Promise<StoredUser> {
  const user = {
    _id: newId(),
    ...fields,
    emailKey: emailKeyOf(fields.email),
    verifiedAt: null,
    devices: [],
    createdAt: deps.now(),
    revision: 1,
  };
  await deps.users.insertOne(user, { session });
  await emit('user.registered', subjectOf(user), accountOf(user));
  return user;
}

/** Changes a user and tells the other services, with the revision that lets them keep the newest copy. */
export async function changeUser(
  { users }: Deps,
  { session, emit }: Transaction,
  _id: string,
  changes: Partial<StoredUser>,
  event: 'user.verified' | 'user.password-changed' | 'user.updated',
): Promise<StoredUser> {
  const update = { $set: changes, $inc: { revision: 1 } };
  const user = await users.findOneAndUpdate({ _id }, update, { session, returnDocument: 'after' });
  if (!user) throw notLoggedIn();
  await emit(event, subjectOf(user), accountOf(user));
  return user;
}

/** The owner is told by mail. */
export async function setSecondFactor(
  { users }: Deps,
  { session, emit }: Transaction,
  _id: string,
  secondFactor: SecondFactor | undefined,
): Promise<void> {
  const { passwordHash: hash } = (await users.findOne({ _id }, { session })) ?? {};
  const passwordHash = hash ? markedHash(hash, secondFactor) : null;
  const change = secondFactor
    ? { $set: { secondFactor, passwordHash } }
    : { $set: { passwordHash }, $unset: { secondFactor: true as const } };
  const update = { ...change, $inc: { revision: 1 } };
  const user = await users.findOneAndUpdate({ _id }, update, { session, returnDocument: 'after' });
  if (!user) throw notLoggedIn();
  await emit('user.second-factor-changed', subjectOf(user), { ...accountOf(user), enabled: Boolean(secondFactor) });
}

/** Finds the accounts of an address in any spelling. If there are several, the one spelt as asked comes first, then the oldest. */
export async function findUsersByEmail({ users }: Deps, email: string, session?: ClientSession): Promise<StoredUser[]> {
  const key = emailKeyOf(email);
  // '!' sorts next after the space that may follow a key.
  const found = await users.find({ emailKey: { $gte: key, $lt: `${key}!` } }, { session }).toArray();
  const rank = (user: StoredUser): number => (user.email === email ? 0 : user.createdAt.getTime());
  return found.toSorted((first, second) => rank(first) - rank(second));
}

/** Ends the account's sessions, and has the other services end the secret links that those made. Resolves to their number. */
export async function revokeAccess(
  { sessions }: Deps,
  { session, emit }: Transaction,
  userId: string,
  keptSessionId = '',
): Promise<number> {
  const { deletedCount } = await sessions.deleteMany({ userId, sessionId: { $ne: keptSessionId } }, { session });
  await emit('user.access-revoked', { id: userId, revision: 0 }, { userId });
  return deletedCount;
}
