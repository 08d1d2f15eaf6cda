import { argon2Sync, randomBytes } from 'node:crypto';
import { addressKey } from '@filmhold/contracts/common/address-key';
import { newId } from '@filmhold/service-kit/database/connect';
import { digest } from '@filmhold/service-kit/digest';
import { after, DAY } from '@filmhold/service-kit/time';
import { databaseOf } from './stores.ts';

const insert = (service: string, collection: string, document: { _id: string; [field: string]: unknown }) =>
  databaseOf(service).collection<typeof document>(collection).insertOne(document);

/** A stored hash names its own cost, so a test account can have the lowest that Argon2 allows. */
function cheapHash(message: string) {
  const nonce = randomBytes(16);
  const tag = argon2Sync('argon2id', { message, nonce, tagLength: 32, memory: 8, passes: 1, parallelism: 1 });
  const encoded = [nonce, tag].map((bytes) => bytes.toString('base64').replace(/=+$/, ''));
  return `$argon2id$v=19$m=8,t=1,p=1$${encoded.join('$')}`;
}

/** Stores what auth and mail hold after a sign-up and its verification, and gives the user's id. */
export async function seedAccount(person: Record<'email' | 'fname' | 'lname', string>, password: string) {
  const now = new Date();
  const account = { _id: newId(), ...person, admin: false, revision: 2 };
  const login = { passwordHash: cheapHash(password), devices: [], createdAt: now, verifiedAt: now, loggedInAt: now };
  await Promise.all([
    insert('auth', 'users', { ...account, ...login, emailKey: addressKey(person.email) }),
    insert('mail', 'recipients', { ...account, verified: true }),
  ]);
  return account._id;
}

/** Stores a login of this moment, and gives the value of its cookie. */
export async function seedSession(userId: string) {
  const token = randomBytes(32).toString('base64url');
  const loggedInAt = new Date();
  const expiresAt = after(loggedInAt, 30 * DAY);
  await insert('auth', 'sessions', { _id: digest(token), sessionId: newId(), userId, loggedInAt, expiresAt });
  return token;
}
