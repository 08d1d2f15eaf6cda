import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { scansDuring } from '@filmhold/service-kit/testing/scans';
import { DAY, HOUR, MINUTE } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import {
  admin,
  apply,
  detail,
  emittedAbout,
  isListed,
  posting,
  producerContactInfo,
  publish,
  service,
  timePasses,
  uploaded,
} from '../../test/production.ts';
import { productionService } from '../service.ts';

const [LINK, SHOW, TAKE, LIST] = [
  'POST /api/production/:id/takeover-link',
  'GET /api/production/:id/takeover',
  'POST /api/production/:id/takeover',
  'GET /api/admin/external-postings',
] as const;

const tokenIn = ({ url }) => new URL(url).searchParams.get('token')!;
const newToken = async (id) => tokenIn(await service.ok(LINK, { as: admin, params: { id } }));

/** An external posting with a link out, the admin who typed it, and its producer. */
async function linked(fields = {}, typist = newUser({ admin: true })) {
  const body = posting({ producerContactInfo, ...fields });
  const id = (await service.ok('POST /api/production/admin-add', { as: typist, body })).productionId;
  return { id, params: { id }, typist, producer: newUser(), token: await newToken(id) };
}

const taking = ({ params, producer, token }) => [TAKE, { as: producer, params, body: { token } }] as const;
const refusalOf = async (scene) => (await service.refused(...taking(scene))).status;
const entryOf = async (productionId) => (await service.ok(LIST, { as: admin, query: { productionId } })).productions[0];
const logOf = async (q) => (await service.ok('GET /api/admin/production-log', { as: admin, query: { q } })).actions;
const erase = ({ id, email }) => service.deliver('user.deleted', { userId: id, email });
const suspend = ({ id }) => service.deliver('user.suspension-changed', { userId: id, suspended: true, reason: 'Spam' });

async function takenOver(fields = {}, typist?) {
  const scene = await linked(fields, typist);
  await service.ok(...taking(scene));
  return scene;
}

test('the producer owns the same posting, with its picture and featuring, and it takes applications', async () => {
  const typist = newUser({ admin: true });
  const picture = uploaded(typist, 'image');
  const scene = await linked({ img: picture.url }, typist);
  const { id, params, producer } = scene;
  await service.ok('PUT /api/production/:id/featured', { as: admin, params, body: { featuredStatus: true } });
  const { img, featured, listedAt } = await detail(id);
  service.travel(HOUR);
  await service.ok(...taking(scene));
  await apply(newUser(), id);

  const after = await detail(id, producer);
  expect(after).toMatchObject({ img, featured, listedAt, isAdminCreated: false, productionOwnerId: producer.id });
  expect(after.positions[0].applications).toHaveLength(1);
  expect(await service.emitted('picture.handed-over')).toEqual([{ imageId: picture.id, ownerId: producer.id }]);
  expect(await emittedAbout('production.managers-changed', id)).toMatchObject([
    { managers: [{ userId: producer.id }], removedIds: [typist.id] },
  ]);
  for (const changed of ['own-productions', 'own-applications'])
    expect(await service.liveChanges(typist.id)).toContainEqual({ changed, productionId: id });
});

test('a picture that another posting shows too goes to no person', async () => {
  const typist = newUser({ admin: true });
  const picture = uploaded(typist, 'image');
  await linked({ img: picture.url }, typist);
  const { id } = await takenOver({ img: picture.url }, typist);
  expect(await service.emitted('picture.handed-over')).toContainEqual({ imageId: picture.id, ownerId: id });
});

test('nothing is left of the contact block, and the gateways drop their copies', async () => {
  const contact = {
    name: 'Prøve Kontakt',
    email: 'kontakt@example.org',
    originalLink: 'https://example.org/unikt-opslag',
  };
  const scene = await linked({ producerContactInfo: contact });
  const traces = [contact.name, contact.email, 'unikt-opslag'];
  expect(await remainsIn(service.db, traces)).toHaveLength(1);
  const { now: since } = await service.ask('production/public-changes', {});
  await service.ok(...taking(scene));
  expect(await remainsIn(service.db, traces)).toEqual([]);
  expect((await service.ask('production/public-changes', { since })).tags).toContain(scene.id);
});

test('only an external posting gets a link, whose token is stored nowhere, even for a repeat', async () => {
  expect((await service.refused(LINK, { as: admin, params: { id: await publish() } })).status).toBe(400);
  const scene = await linked();
  const request = { as: admin, params: scene.params, headers: { 'idempotency-key': 'once' } };
  const token = tokenIn(await service.ok(LINK, request));
  expect(tokenIn(await service.ok(LINK, request))).toBe(token);
  await service.ok(...taking({ ...scene, token }));
  expect(await remainsIn(service.db, [token])).toEqual([]);
  expect((await service.refused(LINK, { as: admin, params: scene.params })).status).toBe(400);
});

test("a wrong, replaced or expired token is a 404, and so is another posting's", async () => {
  const [scene, other] = [await linked(), await linked()];
  const token = await newToken(scene.id);
  for (const wrong of ['', 'gæt', scene.token, other.token])
    expect(await refusalOf({ ...scene, token: wrong })).toBe(404);

  const opening = { params: scene.params, query: { token } };
  service.travel(14 * DAY - MINUTE);
  expect(await service.ok(SHOW, opening)).toMatchObject({ production: { id: scene.id }, isYours: false });
  expect((await detail(scene.id)).isAdminCreated).toBe(true);
  service.travel(MINUTE);
  expect([(await service.refused(SHOW, opening)).status, await refusalOf({ ...scene, token })]).toEqual([404, 404]);
  expect((await entryOf(scene.id)).linkExpiresAt).toBeUndefined();
});

test("of two people at once on two replicas, one becomes the owner, and only that one's repeat succeeds", async () => {
  const scene = await linked();
  const [replica, rival] = [await service.startReplica(), { ...scene, producer: newUser() }];
  const [first, second] = await Promise.allSettled([service.ok(...taking(scene)), replica.ok(...taking(rival))]);
  expect([first.status, second.status].toSorted()).toEqual(['fulfilled', 'rejected']);
  const [winner, loser] = first.status === 'fulfilled' ? [scene, rival] : [rival, scene];

  service.travel(20 * DAY);
  await service.ok(...taking(winner));
  expect([await refusalOf(loser), await refusalOf({ ...winner, token: 'gæt' })]).toEqual([404, 404]);
  expect((await detail(scene.id)).productionOwnerId).toBe(winner.producer.id);
  expect(await logOf(scene.id)).toMatchObject([
    { action: 'external.taken-over', adminId: winner.producer.id },
    { action: 'external.link-made', adminId: admin.id },
    { action: 'external.published' },
  ]);
});

test('a suspended member is refused, and the link is not spent', async () => {
  const scene = await linked();
  await suspend(scene.producer);
  expect(await refusalOf(scene)).toBe(403);
  await service.ok(...taking({ ...scene, producer: newUser() }));
});

test('a posting that had outlived its 30 days is open again, with no alert, and is asked about 60 days later', async () => {
  const scene = await linked({ positions: [{ role: 'komponist' }] });
  await timePasses(31 * DAY);
  expect(await isListed(scene.id)).toBe(false);
  const worker = newUser();
  await service.ok('POST /api/alerts', { as: worker, body: { roles: ['komponist'], frequency: 'instant' } });
  await service.ok(...taking({ ...scene, token: await newToken(scene.id) }));
  await timePasses(59 * DAY);
  expect(await isListed(scene.id)).toBe(true);
  expect((await service.emitted('alert.matched')).filter(({ userId }) => userId === worker.id)).toEqual([]);

  const questions = () => emittedAbout('production.confirmation-requested', scene.id);
  expect(await questions()).toEqual([]);
  await timePasses(2 * DAY);
  expect(await questions()).toMatchObject([{ managerIds: [scene.producer.id] }]);
});

test('a posting that was closed or is past its deadline stays closed until its new owner reopens it', async () => {
  const [closed, late] = [await linked(), await linked({ deadline: '2020-01-01' })];
  await service.ok('POST /api/production/:id/close', { as: admin, params: closed.params, body: {} });
  for (const scene of [closed, late]) {
    expect((await service.ok(...taking(scene))).message).toContain('Det er lukket');
    expect(await isListed(scene.id)).toBe(false);
    await service.ok('POST /api/production/:id/reopen', { as: scene.producer, params: scene.params, body: {} });
    await apply(newUser(), scene.id);
  }
});

test('the admin who typed it cannot save a stale form, and their suspension and erasure leave it alone', async () => {
  const typist = newUser({ admin: true });
  const img = uploaded(typist, 'image').url;
  const { id, params, producer } = await takenOver({ img }, typist);
  const staleForm = posting({ producerContactInfo, version: 1 });
  expect((await service.refused('PUT /api/production/:id', { as: typist, params, body: staleForm })).status).toBe(403);
  expect((await service.refused('DELETE /api/production/:id', { as: typist, params })).status).toBe(403);
  expect((await service.ok('GET /api/profileproductions', { as: typist })).productions).toEqual([]);

  await suspend(typist);
  await erase(typist);
  expect(await detail(id)).toMatchObject({ img, status: 'open', productionOwnerId: producer.id });
});

test("the new owner's export, suspension and erasure cover it, with its reports and log", async () => {
  const scene = await linked({ title: 'Kun denne titel' });
  const { id, typist, producer } = scene;
  const report = { productionId: id, reason: 'Ser forkert ud', name: 'Prøve Anmelder', email: 'a@example.org' };
  await service.ok('POST /api/reports', { body: report });
  await service.ok(...taking(scene));
  await erase(typist);
  const { reports } = await service.ok('GET /api/admin/reports', { as: admin });
  expect(reports).toMatchObject([{ productionId: id, ownerId: producer.id }]);

  const { data } = await service.ask('production/personal-data', { userId: producer.id, email: producer.email });
  expect(data).toMatchObject({ productions: [{ id }], takeovers: [{ productionId: id }] });
  await suspend(producer);
  expect([await isListed(id), (await entryOf(id)).hidden]).toEqual([false, true]);

  await erase(producer);
  await expect.poll(() => remainsIn(service.db, ['Kun denne titel', producer.lname])).toEqual([]);
  expect(await service.db.collection<{ _id: string }>('takeovers').findOne({ _id: id })).toBeNull();
});

test("the admins' list shows which have a link out and which were taken over, and reads only by index", async () => {
  const taken = await takenOver();
  const { id, params } = await linked();
  const { expiresAt } = await service.ok(LINK, { as: admin, params });
  const { productions } = await service.ok(LIST, { as: admin });
  const [out, done] = [id, taken.id].map((wanted) => productions.find((each) => each.id === wanted));
  expect([out?.linkExpiresAt, out?.takenOver, done?.linkExpiresAt]).toEqual([expiresAt, undefined, undefined]);
  expect(done?.takenOver?.owner.userId).toBe(taken.producer.id);
  expect(await scansDuring(service.db, () => service.ok(LIST, { as: admin }))).toEqual([]);
});

test('a restore ends the links that were out, calendar links too, and remembers what was taken over', async () => {
  const [out, taken] = [await linked(), await takenOver()];
  await service.ok('POST /api/calendar-link', { as: taken.producer });
  await productionService.backup?.revoke?.(service.deps, (name) => service.db.collection(name));
  expect([await refusalOf(out), await refusalOf({ ...taken, producer: newUser() })]).toEqual([404, 404]);
  expect((await entryOf(taken.id)).takenOver).toBeDefined();
  expect((await service.ok('GET /api/calendar-link', { as: taken.producer })).createdAt).toBeNull();
});

test('the wait for a first applicant is counted from the takeover', async () => {
  service.travel(new Date('2040-01-02T09:00:00Z'));
  const scene = await linked();
  service.travel(2 * DAY);
  await service.ok(...taking(scene));
  service.travel(HOUR);
  await apply(newUser(), scene.id);
  await timePasses(HOUR);
  const [week] = (await service.ok('GET /api/admin/usage', { as: admin })).weeks;
  expect(week).toMatchObject({ postings: 1, secondsToFirstApplicant: expect.closeTo(3600, -2) });
});
