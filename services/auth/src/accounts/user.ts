import type { EventData } from '@filmhold/contracts/events';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { notFound, notLoggedIn, type Refusal } from '@filmhold/service-kit/refusal';
import type { Deps } from '../deps.ts';

export interface StoredUser {
  _id: string;
  email: string;
  fname: string;
  lname: string;
  /** Null until the owner of an admin's address has set one. */
  passwordHash: string | null;
  verifiedAt: Date | null;
  admin: boolean;
  suspended?: boolean;
  /** Digests of the device cookies of browsers that have logged in. */
  devices: string[];
  createdAt: Date;
  loggedInAt?: Date;
  revision: number;
}

/** What the other services are told of a user. */
export type Account = Pick<StoredUser, '_id' | 'email' | 'fname' | 'lname' | 'admin' | 'revision'>;

export function userNotFound(): Refusal {
  return notFound('Brugeren blev ikke fundet.');
}

export function subjectOf({ _id, revision }: Account): { id: string; revision: number } {
  return { id: _id, revision };
}

export function accountOf({ _id, email, fname, lname, admin }: Account): EventData<'user.registered'> {
  return { userId: _id, email, fname, lname, admin };
}

export async function createUser(
  { users, now }: Deps,
  { session, emit }: Transaction,
  fields: Pick<StoredUser, 'email' | 'fname' | 'lname' | 'passwordHash' | 'admin'>,
): Promise<StoredUser> {
  const user = { _id: newId(), ...fields, verifiedAt: null, devices: [], createdAt: now(), revision: 1 };
  await users.insertOne(user, { session });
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
