import { randomUUID } from 'node:crypto';
import { SESSION_COOKIE } from '@filmhold/contracts/auth/cookies';
import { Client } from './client.ts';
import { mailedLink } from './mail.ts';
import { seedAccount, seedSession } from './seed.ts';
import { stack } from './stack.ts';
import { databaseOf } from './stores.ts';
import { oneAtATime } from './turns.ts';

export const PASSWORD = 'Klaptræ-2027!';
export const ADMIN_EMAIL = 'admin@example.org';

export const unique = () => randomUUID().slice(0, 8);
export const newAddress = () => `test-${unique()}@example.org`;

interface Person {
  email: string;
  fname: string;
  lname: string;
}
export type User = Client & Person & { id: string };

const newPerson = (fields?: Partial<Person>): Person => ({
  email: newAddress(),
  fname: 'Test',
  lname: `Bruger ${unique()}`,
  ...fields,
});

/** An account whose address is not verified yet. */
export async function signUp(fields?: Partial<Person>) {
  const person = newPerson(fields);
  await new Client().call('POST /api/signup', { body: { ...person, password: PASSWORD } });
  return person;
}

/** A new session for an existing account. */
export async function logIn(email: string, password = PASSWORD, client = new Client()): Promise<User> {
  await client.call('POST /api/login', { body: { email, password } });
  const user = await client.call('GET /api/currentuser');
  if (!user.status) throw new Error(`${email} logged in, but is not the current user`);
  return Object.assign(client, { id: user.id, email: user.email, fname: user.fname, lname: user.lname });
}

async function withNewSession(account: Person & { id: string }): Promise<User> {
  const client = new Client();
  client.cookies.set(SESSION_COOKIE, await seedSession(account.id));
  return Object.assign(client, account);
}

/** Verified and logged in, with `PASSWORD`. It is written straight to the databases, so it has had no mail. */
export async function newUser(fields?: Partial<Person>) {
  const person = newPerson(fields);
  return withNewSession({ ...person, id: await seedAccount(person, PASSWORD) });
}

/** An admin that no other test shares. Mail does not know of the rights, and sends it no reports. */
export async function newAdmin() {
  const user = await newUser();
  await databaseOf('auth')
    .collection<{ _id: string }>('users')
    .updateOne({ _id: user.id }, { $set: { admin: true } });
  return user;
}

/** As `newUser`, but the way a person goes: a sign-up, the mailed link and a login. */
export async function signedUpUser(fields?: Partial<Person>) {
  const { email } = await signUp(fields);
  const { searchParams } = await mailedLink(email, '/profil/verificer-email');
  const activationString = searchParams.get('activationString')!;
  const client = new Client();
  await client.call('GET /api/verificer-email', { query: { email, activationString } });
  return logIn(email, PASSWORD, client);
}

let adminAccount: User | undefined;

/** The one admin, in a new session. Setting its password ends its sessions, so only the first caller does. */
export async function admin() {
  adminAccount ??= await oneAtATime('admin', () => logIn(ADMIN_EMAIL).catch(claimAdminAccount));
  const { id, email, fname, lname } = adminAccount;
  return withNewSession({ id, email, fname, lname });
}

async function claimAdminAccount() {
  const client = new Client();
  await client.call('POST /api/request-password-reset', { body: { email: ADMIN_EMAIL } });
  // Other sites that share the inbox have an admin with the same address.
  const token = (await mailedLink(ADMIN_EMAIL, `${stack().url}/profil/ny-kode`)).searchParams.get('token')!;
  await client.call('POST /api/reset-password', { body: { email: ADMIN_EMAIL, token, newPassword: PASSWORD } });
  return logIn(ADMIN_EMAIL);
}
