import { newId } from '@filmhold/service-kit/database/connect';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { application, applied, emittedAbout, isListed, posting, publish, service } from '../../test/production.ts';

const replicas = [service, await service.startReplica()];
const atOnce = (length, send) => Promise.all(Array.from({ length }, (_, n) => send(replicas[n % 2], n)));
const applyOn = async (replica, id) =>
  (await replica.send('POST /api/production/apply', { as: newUser(), body: application(id) })).status;

async function withApplicants(count) {
  const scene = await applied();
  const first = await service.db.collection('applications').findOne({ _id: scene.applicationId });
  await service.db
    .collection('applications')
    .insertMany(Array.from({ length: count - 1 }, () => ({ ...first, _id: newId(), userId: newId() })));
  return scene;
}

test('100 postings at once, on two replicas, are all listed and counted', async () => {
  await atOnce(100, (replica) =>
    replica.ok('POST /api/production/add', { as: newUser(), body: posting({ location: 'Bornholm' }) }),
  );
  expect((await service.ok('GET /api/productions', { query: { location: 'Bornholm' } })).total).toBe(100);
});

test('200 applications to one posting, on two replicas, all succeed', async () => {
  const id = await publish();
  expect(await atOnce(200, (replica) => applyOn(replica, id))).toEqual(Array(200).fill(200));
});

test('a close in the middle of a rush leaves no one waiting', async () => {
  const { producer, productionId, params } = await applied();
  const rush = atOnce(150, (replica) => applyOn(replica, productionId));
  await expect
    .poll(() => service.db.collection('applications').countDocuments({ productionId }), { interval: 5 })
    .toBeGreaterThan(10);
  const { declined } = await service.ok('POST /api/production/:id/close', { as: producer, params, body: {} });
  const statuses = await rush;
  expect(new Set(statuses)).toEqual(new Set([200, 409]));
  expect(declined).toBe(statuses.filter((status) => status === 200).length + 1);
  expect(await service.db.collection('applications').distinct('status', { productionId })).toEqual(['declined']);
});

test('a large production is gone at once, and its applicants are told in batches', async () => {
  const { producer, productionId, params } = await withApplicants(450);
  await service.ok('DELETE /api/production/:id', { as: producer, params });
  expect([await isListed(productionId), (await service.refused('GET /api/production/:id', { params })).status]).toEqual(
    [false, 404],
  );
  await expect.poll(() => service.db.collection('deletions').countDocuments()).toBe(0);
  expect(await emittedAbout('application.decided', productionId)).toHaveLength(450);
  expect(await service.db.collection('removed_applications').countDocuments({ ownerId: producer.id })).toBe(450);
});

test("erasing a large production's owner leaves only the tombstone", async () => {
  const { producer, productionId } = await withApplicants(450);
  await service.deliver('user.deleted', { userId: producer.id, email: producer.email });
  const tombstone = `tombstones: {"_id":"${producer.id}"}`;
  await expect.poll(() => remainsIn(service.db, [producer.id])).toEqual([tombstone]);
  expect([
    await isListed(productionId),
    await service.db.collection('applications').countDocuments({ productionId }),
  ]).toEqual([false, 0]);
  expect(await emittedAbout('application.decided', productionId)).toHaveLength(450);
});
