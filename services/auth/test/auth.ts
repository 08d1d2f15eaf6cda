import { randomUUID } from 'node:crypto';
import { SESSION_COOKIE } from '@filmhold/contracts/auth/cookies';
import { identity } from '@filmhold/contracts/common/identity';
import { decryptInMail } from '@filmhold/service-kit/mail-encryption';
import { newKeys, signingKeys } from '@filmhold/service-kit/testing/keys';
import { startTestService } from '@filmhold/service-kit/testing/test-service';
import { parseSetCookie } from 'cookie';
import { decodeJwt } from 'jose';
import { afterAll, expect, vi } from 'vitest';
import { authService } from '../src/service.ts';

// These tests hash hundreds of passwords, so Argon2 gets the least memory that it allows. The browser tests pay in full.
vi.mock('node:crypto', async (original) => {
  const crypto = await original();
  const argon2 = vi.fn((kind, parameters, done) => crypto.argon2(kind, { ...parameters, memory: 8 }, done));
  return { ...crypto, argon2 };
});

export const PASSWORD = 'Klaptræ-2027!';
export const NEW_PASSWORD = 'Ærlig-kode-28?';
export const ADMIN_EMAIL = 'admin@example.org';
const mailKeys = newKeys();

export const auth = await startTestService(authService, {
  reuseDatabase: true,
  settings: {
    JWT_PRIVATE_KEY: signingKeys.privatePem,
    SEAL_PUBLIC_KEY: mailKeys.publicPem,
    SECOND_FACTOR_KEY: randomUUID(),
    ADMIN_EMAILS: ADMIN_EMAIL,
  },
});
afterAll(auth.stop);

export const newAddress = () => `test-${randomUUID()}@example.org`;
export const fromNewClient = () => ({ 'x-filmhold-client': randomUUID() });

export function signUpRequest(fields = {}, headers = {}) {
  const body = { email: newAddress(), password: PASSWORD, fname: 'Test', lname: 'Bruger', ...fields };
  return { body, headers: { ...fromNewClient(), ...headers } };
}

export async function signUp(fields = {}) {
  const request = signUpRequest(fields);
  await auth.ok('POST /api/signup', request);
  return request.body.email;
}

export async function mailedTokens(type, email) {
  const mails = (await auth.emitted(type)).filter((mail) => mail.email === email);
  return Promise.all(mails.map(({ sealedToken }) => decryptInMail(sealedToken, [mailKeys.privateKey])));
}

export async function verificationLink(email) {
  return { query: { email, activationString: (await mailedTokens('user.verification-requested', email)).at(-1) } };
}

export async function resetLink(email, newPassword = NEW_PASSWORD) {
  await auth.ok('POST /api/request-password-reset', { body: { email } });
  return { body: { email, token: (await mailedTokens('user.password-reset-requested', email)).at(-1), newPassword } };
}

export async function verified(fields = {}) {
  const email = await signUp(fields);
  await auth.ok('GET /api/verificer-email', await verificationLink(email));
  return email;
}

/** Opens the newest verification link, and resolves to the headers of the browser that did. */
export async function openLink(email, headers = {}) {
  const response = await auth.send('GET /api/verificer-email', { ...(await verificationLink(email)), headers });
  expect(response.status).toBe(200);
  return { cookie: response.headers.getSetCookie()[0].split(';')[0] };
}

/** One browser opens the link and logs in, so the address is proven. */
export async function loggedIn(fields = {}) {
  const email = await signUp(fields);
  return logIn(email, PASSWORD, await openLink(email));
}

export function loginRequest(email, password = PASSWORD, headers = {}) {
  return { body: { email, password }, headers: { ...fromNewClient(), ...headers } };
}

export async function logIn(email, password = PASSWORD, headers = {}) {
  const response = await auth.send('POST /api/login', loginRequest(email, password, headers));
  expect(response.status).toBe(200);
  const cookies = response.headers.getSetCookie().map((cookie) => parseSetCookie(cookie));
  const token = cookies.find(({ name }) => name === `__Host-${SESSION_COOKIE}`).value;
  const check = async () => (await auth.ask('auth/session', { token })).session;
  return {
    cookies,
    token,
    headers: { cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; ') },
    as: identity.parse(decodeJwt((await check()).jwt)),
    isAlive: async () => (await check()) !== null,
  };
}
