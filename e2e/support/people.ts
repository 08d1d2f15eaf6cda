import { randomUUID } from 'node:crypto';
import { Client } from './client.ts';
import { mailedLink } from './mail.ts';
import { stack } from './stack.ts';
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

/** An account whose address is not verified yet. */
export async function signUp(fields: Partial<Person> = {}) {
  const person = { email: newAddress(), fname: 'Test', lname: `Bruger ${unique()}`, ...fields };
  await new Client().call('POST /api/signup', { body: { ...person, password: PASSWORD } });
  return person;
}

/** A new session for an existing account. */
export async function logIn(email: string, password = PASSWORD): Promise<User> {
  const client = new Client();
  await client.call('POST /api/login', { body: { email, password } });
  const user = await client.call('GET /api/currentuser');
  if (!user.status) throw new Error(`${email} logged in, but is not the current user`);
  return Object.assign(client, { id: user.id, email: user.email, fname: user.fname, lname: user.lname });
}

/** Signed up, verified through the mailed link, and logged in. */
export async function newUser(fields?: Partial<Person>) {
  const { email } = await signUp(fields);
  const { searchParams } = await mailedLink(email, '/profil/verificer-email');
  const activationString = searchParams.get('activationString')!;
  await new Client().call('GET /api/verificer-email', { query: { email, activationString } });
  return logIn(email);
}

/** The one admin. Setting its password ends its sessions, so only the first caller does. */
export const admin = () => oneAtATime('admin', () => logIn(ADMIN_EMAIL).catch(claimAdminAccount));

async function claimAdminAccount() {
  const client = new Client();
  await client.call('POST /api/request-password-reset', { body: { email: ADMIN_EMAIL } });
  // Other sites that share the inbox have an admin with the same address.
  const token = (await mailedLink(ADMIN_EMAIL, `${stack().url}/profil/ny-kode`)).searchParams.get('token')!;
  await client.call('POST /api/reset-password', { body: { email: ADMIN_EMAIL, token, newPassword: PASSWORD } });
  return logIn(ADMIN_EMAIL);
}
