import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { DAY, HOUR } from '@filmhold/service-kit/time';
import { expect, test, vi } from 'vitest';
import { ADMIN_EMAIL, auth, loggedIn, loginRequest, PASSWORD, resetLink, signUp, verified } from '../../test/auth.ts';

const DELETE = 'DELETE /api/account';
const expectGone = (...texts) => expect.poll(() => remainsIn(auth.db, texts)).toEqual([]);
const exists = async (email) => (await auth.deps.users.countDocuments({ email })) === 1;
const isErased = async ({ id }) => (await auth.ok('GET /api/account/erased', { query: { userId: id } })).erased;
const deletions = async () =>
  (await auth.broker.relayed()).filter(({ type }) => type === 'user.deleted').map(({ data }) => data);

test('deleting takes the password, leaves the bare id, tells the others, and frees the address', async () => {
  const { as, isAlive } = await loggedIn({ lname: 'Sletteværdig' });
  await resetLink(as.email);
  expect(await auth.refused(DELETE, { as, body: { password: 'Forkert-1!' } })).toMatchObject({
    status: 403,
    fields: { password: 'Koden er forkert.' },
  });
  expect([await isAlive(), await isErased(as)]).toEqual([true, false]);

  await auth.ok(DELETE, { as, body: { password: PASSWORD } });
  expect([await isAlive(), await isErased(as)]).toEqual([false, true]);
  await expectGone(as.email, as.lname);
  expect((await remainsIn(auth.db, [as.id])).map((found) => found.split(':')[0]).toSorted()).toEqual([
    'outbox',
    'tombstones',
  ]);
  expect(await deletions()).toContainEqual({ userId: as.id, email: as.email });
  expect((await auth.refused(DELETE, { as, body: { password: PASSWORD } })).status).toBe(401);
  expect((await auth.refused('POST /api/login', loginRequest(as.email))).status).toBe(401);
  await signUp({ email: as.email });
});

test('a retry that the first try overtakes is not told that the password is wrong', async () => {
  const { as } = await loggedIn();
  const request = { as, body: { password: PASSWORD } };
  // The retry is past the check of its caller when the first try commits.
  const { limits } = auth.deps;
  const { take } = limits;
  vi.spyOn(limits, 'take').mockImplementationOnce(async (...limitAndKey) => {
    await auth.ok(DELETE, request);
    return take(...limitAndKey);
  });
  expect(await auth.refused(DELETE, request)).toMatchObject({ status: 401 });
  expect(await isErased(as)).toBe(true);
});

test('an operator deletes an account', async () => {
  const email = await verified();
  await auth.command('delete-account', email);
  await expectGone(email);
  await expect(auth.command('delete-account', email)).rejects.toThrow('has no account');
});

test("an unverified account goes after seven days, but not an admin's that waits", async () => {
  const [abandoned, kept] = [await signUp(), await verified()];
  const { _id: userId } = await auth.deps.users.findOne({ email: abandoned });
  auth.travel(7 * DAY - HOUR);
  await auth.runTimers();
  expect(await exists(abandoned)).toBe(true);

  auth.travel(HOUR);
  await Promise.all([auth.runTimers(), auth.runTimers()]);
  await expectGone(abandoned);
  expect([await exists(kept), await exists(ADMIN_EMAIL)]).toEqual([true, true]);
  await expect.poll(async () => (await deletions()).filter((data) => data.userId === userId)).toEqual([{ userId }]);
});
