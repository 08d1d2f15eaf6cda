import { randomUUID } from 'node:crypto';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { describe, expect, test } from 'vitest';
import {
  auth,
  fromNewClient,
  logIn,
  loginRequest,
  mailedTokens,
  NEW_PASSWORD,
  newAddress,
  PASSWORD,
  signUp,
  signUpRequest,
  verificationLink,
  verified,
} from '../../test/auth.ts';

function spellings(name = randomUUID()) {
  const [danish, ascii, invisible] = ['blåbær', 'xn--blbr-roah', 'blå\u3164bær'].map(
    (domain) => `${name}@${domain}.example`,
  );
  return { danish, ascii, invisible, another: `${name}@rødgrød.example` };
}

const MIGRATION = '4-a-key-for-every-address';

/** An account as it was stored before the migration: as typed, with no key. */
async function storedAs(email, password = PASSWORD) {
  await auth.deps.users.updateOne(
    { email: await verified({ password }) },
    { $set: { email }, $unset: { emailKey: 1 } },
  );
}

const loggedInAs = async (...login) => (await logIn(...login)).as.email;
const signUpStatus = async (email) => (await auth.send('POST /api/signup', signUpRequest({ email }))).status;

test('either spelling verifies, logs in and resets, and the account keeps the one that was typed', async () => {
  const { danish, ascii, another } = spellings();
  await signUp({ email: danish });
  expect([await signUpStatus(ascii), await signUpStatus(another)]).toEqual([409, 200]);
  await auth.ok('POST /api/resend-verification', { body: { email: ascii } });
  expect(await mailedTokens('user.verification-requested', danish)).toHaveLength(2);
  await auth.ok('GET /api/verificer-email', { query: { ...(await verificationLink(danish)).query, email: ascii } });
  expect(await loggedInAs(ascii)).toBe(danish);

  await auth.ok('POST /api/request-password-reset', { body: { email: ascii } });
  const [token] = await mailedTokens('user.password-reset-requested', danish);
  const reset = (email) => ({ body: { email, token, newPassword: NEW_PASSWORD } });
  expect((await auth.refused('POST /api/reset-password', reset(another))).status).toBe(400);
  await auth.ok('POST /api/reset-password', reset(ascii));
  expect(await loggedInAs(danish, NEW_PASSWORD)).toBe(danish);
});

test('two spellings that sign up at once make one account', async () => {
  const { danish, ascii } = spellings();
  expect(new Set(await Promise.all([danish, ascii].map(signUpStatus)))).toEqual(new Set([200, 409]));
});

test('the spellings share their limits', async () => {
  const { danish, ascii } = spellings();
  for (let mails = 0; mails < 5; mails++) await auth.ok('POST /api/resend-verification', { body: { email: danish } });
  expect((await auth.refused('POST /api/request-password-reset', { body: { email: ascii } })).status).toBe(429);

  const client = fromNewClient();
  const guess = async (email) =>
    (await auth.refused('POST /api/login', loginRequest(email, 'Forkert-1!', client))).status;
  await Promise.all(Array.from({ length: 10 }, () => guess(danish)));
  expect(await guess(ascii)).toBe(429);
});

test('ADMIN_EMAILS, the search and the commands take either spelling', async () => {
  const { danish, ascii } = spellings();
  await verified({ email: ascii });
  await auth.startReplica({ ADMIN_EMAILS: danish });
  const { users } = await auth.ok('GET /api/admin/users', {
    as: newUser({ admin: true }),
    query: { q: `Prøve Ét <${danish}>` },
  });
  expect(users).toMatchObject([{ email: ascii, admin: true }]);

  await expect(auth.command('change-email', await signUp(), danish)).rejects.toThrow('already has an account');
  await auth.command('change-email', ascii, danish);
  expect(await loggedInAs(ascii)).toBe(danish);
  await auth.command('delete-account', ascii);
  expect(await signUpStatus(danish)).toBe(200);
});

describe('what was stored without a key', () => {
  test('is found in any spelling, also with an invisible character in it', async () => {
    const { danish, ascii, invisible } = spellings();
    await storedAs(invisible);
    await auth.rerunMigration(MIGRATION);
    for (const typed of [danish, ascii, invisible]) expect(await loggedInAs(typed)).toBe(invisible);
    expect(await signUpStatus(ascii)).toBe(409);
  });

  test('may be several accounts for one address, which are told apart by spelling and then by password', async () => {
    const { danish, ascii, invisible } = spellings();
    await Promise.all([storedAs(danish), storedAs(ascii), storedAs(invisible, NEW_PASSWORD)]);
    await auth.rerunMigration(MIGRATION);
    await auth.rerunMigration(MIGRATION);
    expect([await loggedInAs(danish), await loggedInAs(ascii)]).toEqual([danish, ascii]);
    expect(await loggedInAs(invisible, NEW_PASSWORD)).toBe(invisible);

    await auth.command('delete-account', ascii);
    await expect(auth.command('delete-account', ascii)).rejects.toThrow('Name one of its accounts');
    expect(await loggedInAs(ascii)).toBe(danish);
  });

  test('may be a changed address beside the old key, and the old address is then free', async () => {
    const [email, changed] = [await signUp(), newAddress()];
    await auth.deps.users.updateOne({ email }, { $set: { email: changed } });
    await auth.rerunMigration(MIGRATION);
    expect([await signUpStatus(email), await signUpStatus(changed)]).toEqual([200, 409]);
  });
});
