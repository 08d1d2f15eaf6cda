import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { MINUTE, SECOND } from '@filmhold/service-kit/time';
import { URI } from 'otpauth';
import { expect, test } from 'vitest';
import { auth, loggedIn, logIn, loginRequest, NEW_PASSWORD, PASSWORD, resetLink } from '../../test/auth.ts';
import { authChecks } from '../admins/checks.ts';
import { migrations } from '../migrations.ts';

const SETUP = 'POST /api/account/second-factor/setup';
const codeFor = ({ uri }, offsetMs = 0) => URI.parse(uri).generate({ timestamp: auth.deps.now().getTime() + offsetMs });

function withCode(email, code, password = PASSWORD) {
  const request = loginRequest(email, password);
  return { ...request, body: { ...request.body, code } };
}

async function enrolled(given?) {
  const login = given ?? (await loggedIn());
  const setup = await auth.ok(SETUP, { as: login.as, body: { password: PASSWORD } });
  await auth.ok('POST /api/account/second-factor', { as: login.as, body: { code: codeFor(setup) } });
  auth.travel(30 * SECOND);
  return { ...login, setup, email: login.as.email };
}

const changesFor = async (email) =>
  (await auth.emitted('user.second-factor-changed'))
    .filter((data) => data.email === email)
    .map(({ enabled }) => enabled);

test('the setup needs the password, holds only once confirmed, and may be repeated at each step', async () => {
  const { as, isAlive } = await loggedIn();
  const elsewhere = await logIn(as.email);
  expect((await auth.refused(SETUP, { as, body: { password: 'Forkert-1!' } })).code).toBe('wrong_password');
  const setup = await auth.ok(SETUP, { as, body: { password: PASSWORD } });
  expect(await auth.ok(SETUP, { as, body: { password: PASSWORD } })).toEqual(setup);
  expect(new Set(setup.recoveryCodes).size).toBe(10);
  await logIn(as.email);

  const stale = { as, body: { code: codeFor(setup, -5 * MINUTE) } };
  expect((await auth.refused('POST /api/account/second-factor', stale)).fields.code).toContain('ur går rigtigt');
  for (const _ of [1, 2]) await auth.ok('POST /api/account/second-factor', { as, body: { code: codeFor(setup) } });
  expect([await isAlive(), await elsewhere.isAlive()]).toEqual([true, false]);
  expect(await changesFor(as.email)).toEqual([true]);
  expect((await auth.refused(SETUP, { as, body: { password: PASSWORD } })).status).toBe(409);
  const stored = [await auth.deps.users.findOne({ _id: as.id }), await auth.deps.sessions.findOne({ userId: as.id })];
  expect(JSON.stringify(stored)).not.toContain(setup.recoveryCodes[0]);
});

test('a login needs the password and a code, and of many who give the same code one gets in', async () => {
  const { email, setup } = await enrolled();
  const refusalOf = async (...given) => (await auth.refused('POST /api/login', withCode(email, ...given))).code;
  expect(await refusalOf(undefined)).toBe('second_factor_required');
  expect(await refusalOf(codeFor(setup), 'Forkert-1!')).toBe('wrong_login');
  expect(await refusalOf(codeFor(setup, 2 * MINUTE))).toBe('wrong_code');
  expect(await refusalOf('æøå123')).toBe('wrong_code');

  const spaced = `${codeFor(setup).replace(/^.../, '$&\u00A0')}\n`;
  const replies = await Promise.all([1, 2, 3].map(() => auth.send('POST /api/login', withCode(email, spaced))));
  expect(replies.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 403, 403]);
});

test('wrong codes are limited, and a recovery code then works once, however it is typed', async () => {
  const { email, setup, as } = await enrolled();
  for (let tries = 0; tries < 10; tries++) await auth.refused('POST /api/login', withCode(email, '12345'));
  expect((await auth.refused('POST /api/login', withCode(email, codeFor(setup)))).status).toBe(429);
  const typed = setup.recoveryCodes[3].replaceAll('-', ' – ').replaceAll('O', '0').toLowerCase();
  await auth.ok('POST /api/login', withCode(email, typed));
  await auth.refused('POST /api/login', withCode(email, typed));
  expect(await auth.ok('GET /api/account/second-factor', { as })).toMatchObject({
    enabled: true,
    recoveryCodesLeft: 9,
  });
});

test('a password reset leaves the second factor on', async () => {
  const { email } = await enrolled();
  await auth.ok('POST /api/reset-password', await resetLink(email));
  expect((await auth.refused('POST /api/login', loginRequest(email, NEW_PASSWORD))).code).toBe(
    'second_factor_required',
  );
});

test('a session that was made with the password alone does not hold', async () => {
  const { as, isAlive } = await enrolled();
  await auth.deps.sessions.updateOne({ userId: as.id }, { $unset: { passedSecondFactor: true } });
  expect(await isAlive()).toBe(false);
});

test('turning it off needs a code, may be repeated, and leaves the way open to turn it on again', async () => {
  const login = await enrolled();
  const turnOff = (code?) => ({ as: login.as, body: { password: PASSWORD, code } });
  expect((await auth.refused('DELETE /api/account/second-factor', turnOff())).code).toBe('second_factor_required');
  for (const _ of [1, 2]) await auth.ok('DELETE /api/account/second-factor', turnOff(codeFor(login.setup)));
  await logIn(login.email);
  expect((await enrolled(login)).setup.secret).not.toBe(login.setup.secret);
  expect(await changesFor(login.email)).toEqual([true, false, true]);
});

test('an operator clears it, which ends the sessions, tells the owner and is logged', async () => {
  const { email, as, isAlive } = await enrolled();
  await auth.command('clear-second-factor', email, 'Mistet', 'telefon');
  expect(await isAlive()).toBe(false);
  await logIn(email);
  expect(await changesFor(email)).toEqual([true, false]);
  expect(await auth.db.collection('admin_log').findOne({ targetId: as.id })).toMatchObject({
    reason: 'Mistet telefon',
  });
  expect(await auth.command('clear-second-factor', email)).toContain('has no second factor');
});

test('where admins need one, an admin without it is an ordinary user, and is told why', async () => {
  const strict = await auth.startReplica({ ADMINS_NEED_SECOND_FACTOR: 'true' });
  const login = await loggedIn();
  const userOn = async (replica) => (await replica.ask('auth/session', { token: login.token })).session.user;
  expect(await userOn(strict)).not.toHaveProperty('needsSecondFactor');
  await auth.command('grant-admin', login.as.email);
  expect((await userOn(auth)).admin).toBe(true);
  expect(await userOn(strict)).toMatchObject({ admin: false, needsSecondFactor: true });
  expect((await strict.ok('GET /api/account/second-factor', { as: login.as })).required).toBe(true);
  await enrolled(login);
  expect((await userOn(strict)).admin).toBe(true);
});

/** How the releases that store the secret in the clear, or know of no second factor, read a hash. */
const EARLIER_HASH = /^\$argon2id\$v=19\$/;
const storedHash = async (email) => (await auth.deps.users.findOne({ email })).passwordHash;

test('a dump of the database holds no secret or recovery code, during the setup or after it', async () => {
  const login = await loggedIn();
  const { secret, recoveryCodes } = await auth.ok(SETUP, { as: login.as, body: { password: PASSWORD } });
  expect(await remainsIn(auth.db, [secret, ...recoveryCodes])).toEqual([]);
  expect((await enrolled(login)).setup.secret).toBe(secret);
  expect(await remainsIn(auth.db, [secret, ...recoveryCodes])).toEqual([]);
});

test('an older auth cannot read the password of an account with a second factor, whichever way it was set', async () => {
  const { as, email, setup } = await enrolled();
  expect(await storedHash(email)).not.toMatch(EARLIER_HASH);
  await auth.ok('PUT /api/profileedit/:id', { as, params: { id: as.id }, body: { password: NEW_PASSWORD } });
  expect(await storedHash(email)).not.toMatch(EARLIER_HASH);
  await auth.ok('POST /api/reset-password', await resetLink(email, PASSWORD));
  expect(await storedHash(email)).not.toMatch(EARLIER_HASH);
  await auth.ok('POST /api/login', withCode(email, codeFor(setup)));
  await auth.command('clear-second-factor', email);
  expect(await storedHash(email)).toMatch(EARLIER_HASH);
});

test('a secret that was stored in the clear is encrypted by the migration, and still logs in', async () => {
  const { email } = (await loggedIn()).as;
  const secret = 'JBSWY3DPEHPK3PXPJBSWY3DPEHPK3PXP';
  await auth.deps.users.updateOne({ email }, { $set: { secondFactor: { secret, lastStep: 0, recoveryDigests: [] } } });
  const { up } = migrations.find(({ name }) => name === '3-encrypted-second-factors');
  await Promise.all([up(auth.db, auth.deps), up(auth.db, auth.deps)]);
  expect(await remainsIn(auth.db, [secret])).toEqual([]);
  expect(await storedHash(email)).not.toMatch(EARLIER_HASH);
  await auth.ok('POST /api/login', withCode(email, codeFor({ uri: `otpauth://totp/x?secret=${secret}` })));
});

test('with another key a code gets a 503, doctor says why, and a recovery code still works', async () => {
  const { email, setup } = await enrolled();
  const replica = await auth.startReplica({ SECOND_FACTOR_KEY: 'another key of thirty-two characters' });
  expect((await replica.refused('POST /api/login', withCode(email, codeFor(setup)))).status).toBe(503);
  expect(await Promise.all(authChecks(replica.deps))).toContainEqual(
    expect.objectContaining({ level: 'fault', mend: expect.stringContaining('second-factor-key') }),
  );
  await replica.ok('POST /api/login', withCode(email, setup.recoveryCodes[0]));
});

test('deleting the account takes a code too', async () => {
  const { as, setup, isAlive } = await enrolled();
  const deletion = (code?) => ['DELETE /api/account', { as, body: { password: PASSWORD, code } }] as const;
  expect(await auth.refused(...deletion())).toMatchObject({ status: 403, code: 'second_factor_required' });
  expect((await auth.refused(...deletion(codeFor(setup, 10 * MINUTE)))).code).toBe('wrong_code');
  expect(await isAlive()).toBe(true);
  await auth.ok(...deletion(codeFor(setup)));
  expect(await isAlive()).toBe(false);
});
