import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { userDeletedEvent } from '@filmhold/contracts/auth/events/user-deleted';
import { calls } from '@filmhold/contracts/calls';
import { fullName } from '@filmhold/contracts/common/identity';
import { events } from '@filmhold/contracts/events';
import { afterAll, expect, test } from 'vitest';
import { adminLogOf, logAdminAction, readAdminLog } from '../admin-log.ts';
import { newId } from '../database/connect.ts';
import { parkedOf } from '../events/inbox.ts';
import { outboxOf } from '../events/outbox.ts';
import { forbidden } from '../refusal.ts';
import { remainsIn } from '../testing/find-remains.ts';
import { newUser } from '../testing/keys.ts';
import { startTestService } from '../testing/test-service.ts';
import { mentionsIn } from './mentions.ts';
import { isErased } from './tombstones.ts';

const INVITE = 'POST /api/production/:id/managers';
const DELETE = 'DELETE /api/production/:id';
const subject = { id: newId(), revision: 1 };
const person = (user) => ({ userId: user.id, name: fullName(user) });
let beforeCommit = async () => {};
let beforeRefusal = async () => {};

const service = await startTestService({
  contract: { name: 'messaging', calls, internalCalls: {}, events, asks: {}, consumes: userDeletedEvent },
  settings: {},
  migrations: [{ name: 'notes', up: (db) => db.createCollection('notes') }],
  createDeps: (kit) => kit,
  internalRoutes: {},
  routes: {
    [INVITE]: ({ db }, { user, body: { email }, commit }) =>
      commit(async ({ session, emit }) => {
        await db.collection('notes').insertOne(person(user), { session });
        const invited = { productionId: subject.id, productionTitle: 'Vinterlys', owner: person(user), email };
        await emit('production.colleague-invited', subject, { ...invited, expiresAt: new Date().toISOString() });
        await beforeCommit();
        return { message: `Invitationen er sendt til ${email}.` };
      }),
    async [DELETE]() {
      await beforeRefusal();
      throw forbidden('Det er ikke din produktion.');
    },
  },
  events: {
    async 'user.deleted'({ db }, { data: { userId } }, { session, emit }) {
      const notes = await db
        .collection('notes')
        .find({ userId }, { session, projection: { _id: 0 } })
        .toArray();
      await db.collection('notes').deleteMany({ userId }, { session });
      await emit('production.managers-changed', subject, { productionId: subject.id, managers: notes });
    },
  },
});
afterAll(service.stop);

const invitation = (as, email = newUser().email) => ({
  as,
  params: subject,
  body: { email },
  headers: { 'idempotency-key': randomUUID() },
});
const erase = ({ id, email }) => service.deliver('user.deleted', { userId: id, email });
const remainsOf = (user) => remainsIn(service.db, [user.id, user.email, user.lname]);
const tombstoneOf = (user) => [`tombstones: {"_id":"${user.id}"}`];
const allSent = () => expect.poll(() => outboxOf(service.db).countDocuments({ sentAt: null })).toBe(0);

test("only a bare id is left, the handler's own events are still sent, and others keep theirs", async () => {
  const [user, other] = [newUser(), newUser()];
  for (const request of [invitation(user), invitation(other, user.email), invitation(other)]) {
    await service.ok(INVITE, request);
  }
  for (const about of [user.id, user.email, other.id]) await service.broker.publish('user.updated', `["${about}"]`);
  await expect.poll(() => parkedOf(service.db).countDocuments()).toBe(3);
  await allSent();

  await erase(user);
  await expect.poll(() => remainsOf(user)).toEqual(tombstoneOf(user));
  expect(await service.emitted('production.managers-changed')).toContainEqual(
    expect.objectContaining({ managers: [person(user)] }),
  );
  const kept = (await remainsOf(other)).map((found) => found.split(':')[0]);
  expect(kept.toSorted()).toEqual(['first_results', 'notes', 'notes', 'outbox', 'parked_events']);
  expect([await isErased(service.db, user.id), await isErased(service.db, other.id)]).toEqual([true, false]);
});

test('a late event that cannot be handled is not parked', async () => {
  const [user, other] = [newUser(), newUser()];
  await erase(user);
  for (const about of [user, other]) await service.broker.publish('user.updated', JSON.stringify(about));
  await expect.poll(() => remainsOf(other)).toHaveLength(1);
  await erase(other);
  expect(await remainsOf(user)).toEqual(tombstoneOf(user));
});

test('the admin log keeps what was done, without the name or what was said about them', async () => {
  const user = newUser();
  const action = { action: 'user.suspended', description: 'Suspenderede en profil' };
  await service.deps.transact(async (transaction) => {
    await logAdminAction(service.deps, transaction, user, { ...action, targetId: newId(), reason: 'Spam' });
    await logAdminAction(service.deps, transaction, null, {
      ...action,
      targetId: user.id,
      targetName: user.lname,
      reason: user.lname,
    });
    const posting = { targetId: newId(), targetName: 'Vinterlys (2027)', ownerId: user.id, ownerName: user.lname };
    await logAdminAction(service.deps, transaction, null, { ...action, ...posting, reason: 'Snyd' });
  });
  const found = async (q) => (await readAdminLog(service.deps, { query: { q } })).total;
  expect([await found(user.id), await found(user.lname.toUpperCase()), await found('lys (')]).toEqual([2, 2, 1]);

  await erase(user);
  expect([await found(user.lname), await found('Vinterlys')]).toEqual([0, 0]);
  expect(await adminLogOf(service.db).find().sort('_id').toArray()).toMatchObject([
    { ...action, adminName: 'Ukendt bruger', reason: 'Spam' },
    { ...action, adminName: 'Driften', reason: '' },
    { ...action, adminName: 'Driften', reason: '' },
  ]);
});

test('user.deleted is sent with the address, and kept without it', async () => {
  const { id: userId, email } = newUser();
  await service.deps.transact(({ emit }) => emit('user.deleted', subject, { userId, email }));
  await expect.poll(() => isErased(service.db, userId)).toBe(true);
  await allSent();
  expect((await service.broker.relayed()).map(({ data }) => data)).toContainEqual({ userId, email });
  expect(await service.emitted('user.deleted')).toEqual([{ userId }]);
  expect(await remainsIn(service.db, [email])).toEqual([]);
});

test('a JWT that outlives its account writes nothing, also when the write is under way', async () => {
  const user = newUser();
  let erasure: Promise<void> | undefined;
  beforeCommit = async () => {
    erasure ??= erase(user);
    await Promise.race([erasure, sleep(700)]);
  };
  await service.send(INVITE, invitation(user));
  await erasure;
  expect(await service.refused(INVITE, invitation(user))).toMatchObject({ status: 401 });
  await expect.poll(() => remainsOf(user)).toEqual(tombstoneOf(user));
});

test('a write that is refused because its caller was erased meanwhile gets a 401, not a false reason', async () => {
  const request = { as: newUser(), params: subject };
  expect(await service.refused(DELETE, request)).toMatchObject({ status: 403 });
  beforeRefusal = () => erase(request.as);
  expect(await service.refused(DELETE, request)).toMatchObject({ status: 401 });
});

test('addresses are found wherever they stand', () => {
  const json = JSON.stringify({ to: "o'neil@ærø.dk", text: 'Skriv til\nA@Example.org. Eller <b@example.org>' });
  expect(mentionsIn(json)).toEqual(["o'neil@ærø.dk", "o'neil@xn--r-3fa9c.dk", 'a@example.org', 'b@example.org']);
});
