import { fullName } from '@filmhold/contracts/common/identity';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import { newId } from '@filmhold/service-kit/database/connect';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { auth, loggedIn, logIn, loginRequest, newAddress, resetLink, signUp, verified } from '../../test/auth.ts';

const FIND = 'GET /api/admin/users';
const SUSPEND = 'PUT /api/admin/users/:id/suspension';
const RENAME = 'PUT /api/admin/users/:id/name';
const as = newUser({ admin: true });
const find = async (q) => (await auth.ok(FIND, { as, query: { q } })).users;
const logOf = async ({ id }) =>
  (await auth.ok('GET /api/admin/user-log', { as })).actions.filter(({ targetId }) => targetId === id);
const suspension = ({ id }, suspended, reason = 'Spam') => ({ as, params: { id }, body: { suspended, reason } });

test('users are found by id, or by parts of name and address in any case', async () => {
  const email = await signUp({ fname: 'Åse', lname: 'Ørsted (test)' });
  const [found] = await find('ørst ÅSE');
  expect(found).toMatchObject({ email, verified: false, suspended: false });
  for (const q of [found.id, email.toUpperCase(), '(test', 'aase oersted', `ase ${email}`])
    expect(await find(q)).toEqual([found]);
  for (const q of ['.*', 'Åse Hansen', '\\']) expect(await find(q)).toEqual([]);
});

test.each([FIND, SUSPEND, RENAME, 'GET /api/admin/user-log'])('%s is for admins', async (call) => {
  expect((await auth.refused(call, { as: newUser(), params: { id: newId() } })).status).toBe(403);
});

test('a suspension ends sessions and refuses logins until it is lifted, and is logged once', async () => {
  const { as: user, isAlive } = await loggedIn();
  await Promise.all([auth.ok(SUSPEND, suspension(user, true)), auth.ok(SUSPEND, suspension(user, true))]);
  expect(await isAlive()).toBe(false);
  expect(await auth.refused('POST /api/login', loginRequest(user.email))).toMatchObject({
    status: 403,
    code: 'suspended',
    message: expect.stringContaining('Din profil er suspenderet'),
  });
  expect((await auth.refused('POST /api/login', loginRequest(user.email, 'Forkert-1!'))).status).toBe(401);

  await auth.ok(SUSPEND, suspension(user, false, 'En fejl'));
  await logIn(user.email);
  expect(await logOf(user)).toMatchObject([
    { action: 'user.restored', adminId: as.id, reason: 'En fejl' },
    { action: 'user.suspended', adminId: as.id, reason: 'Spam' },
  ]);
  expect((await auth.emitted('user.suspension-changed')).map(({ suspended }) => suspended)).toEqual([true, false]);
});

test('a suspension takes a reason, and another user who exists', async () => {
  const requests = [suspension(newUser(), true, ' '), suspension(as, true), suspension({ id: 'ukendt' }, true)];
  const refusals = await Promise.all(requests.map((request) => auth.refused(SUSPEND, request)));
  expect(refusals.map(({ status }) => status)).toEqual([400, 403, 404]);
});

test('a corrected name reaches the session, the other services, its owner and the log', async () => {
  const { as: user, token } = await loggedIn();
  const body = { fname: 'Rettet', lname: 'Navn', reason: 'Bad om det', email: newAddress() };
  await auth.ok(RENAME, { as, params: { id: user.id }, body });
  const corrected = { fname: 'Rettet', lname: 'Navn', email: user.email };
  expect((await auth.ask('auth/session', { token })).session.user).toMatchObject(corrected);
  expect((await auth.emitted('user.updated')).at(-1)).toMatchObject(corrected);
  expect((await auth.emitted('user.renamed')).at(-1)).toMatchObject({ ...corrected, reason: 'Bad om det' });
  expect(await logOf(user)).toMatchObject([
    { action: 'user.renamed', reason: 'Bad om det', targetName: 'Rettet Navn', previousName: fullName(user) },
  ]);
});

test('a rename that was logged without the old name shows none', async () => {
  const { as: user } = await loggedIn();
  const entry = { action: 'user.renamed', description: 'Rettede et navn', targetId: user.id, reason: 'Gift' };
  await auth.deps.transact((transaction) => logAdminAction(auth.deps, transaction, as, entry));
  const [shown] = await logOf(user);
  expect([shown.targetName, shown.previousName]).toEqual([fullName(user), undefined]);
});

test("an operator's change of address ends sessions, voids links, and is logged like their other commands", async () => {
  const { as: user, isAlive } = await loggedIn();
  const [email, link] = [newAddress(), await resetLink(user.email)];
  await expect(auth.command('change-email', user.email, await verified())).rejects.toThrow('already has an account');
  await expect(auth.command('change-email', user.email, 'ikke-en-email')).rejects.toThrow('not an email address');
  await auth.command('change-email', user.email, email.toUpperCase(), 'Nyt', 'job');

  expect(await isAlive()).toBe(false);
  expect((await auth.refused('POST /api/reset-password', { body: { ...link.body, email } })).status).toBe(400);
  expect((await auth.refused('POST /api/login', loginRequest(user.email))).status).toBe(401);
  await logIn(email);
  expect(await auth.emitted('user.email-changed')).toMatchObject([{ email, previousEmail: user.email }]);
  for (const command of ['grant-admin', 'revoke-admin']) await auth.command(command, email);
  expect(await logOf(user)).toMatchObject([
    { action: 'user.admin-revoked' },
    { action: 'user.admin-granted' },
    { action: 'user.email-changed', adminId: null, reason: 'Nyt job' },
  ]);
});

test('the log names the person as they are called, is searched, and forgets them when they are erased', async () => {
  const { as: user } = await loggedIn({ lname: 'Klagesen' });
  const search = async (q) => (await auth.ok('GET /api/admin/user-log', { as, query: { q } })).actions;
  await auth.ok(SUSPEND, suspension(user, true));
  for (const q of ['klagesen\u2003test', user.email, user.id]) {
    expect(await search(q)).toMatchObject([{ targetId: user.id, targetName: 'Test Klagesen', reason: 'Spam' }]);
  }
  await auth.ok(RENAME, { as, params: { id: user.id }, body: { fname: 'Test', lname: 'Ankersen', reason: 'Gift' } });
  expect((await search('Ankersen')).map(({ targetName }) => targetName)).toEqual(['Test Ankersen', 'Test Ankersen']);
  expect((await search('Klagesen')).map(({ previousName }) => previousName)).toEqual(['Test Klagesen', undefined]);

  await auth.command('delete-account', user.email);
  expect(await search('Ankersen')).toEqual([]);
  await expect.poll(() => remainsIn(auth.db, ['Klagesen', 'Ankersen'])).toEqual([]);
  expect((await search(user.id)).map(({ targetName }) => targetName)).toEqual([undefined, undefined, undefined]);
});

test('a migration restates the suspensions that messaging was not told of', async () => {
  const [{ as: untold }, { as: told }, { as: active }] = [await loggedIn(), await loggedIn(), await loggedIn()];
  await auth.deps.users.updateOne({ _id: untold.id }, { $set: { suspended: true } });
  await auth.deps.users.updateOne({ _id: told.id }, { $set: { suspended: true, suspensionAnnounced: true } });
  await auth.rerunMigration('5-restate-suspensions');
  const restated = (await auth.emitted('user.suspension-restated')).map(({ userId }) => userId);
  expect([untold, told, active].map(({ id }) => restated.includes(id))).toEqual([true, false, false]);
});
