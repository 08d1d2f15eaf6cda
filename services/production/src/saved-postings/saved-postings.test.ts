import * as maxCount from '@filmhold/contracts/production/max-count';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { suspend } from '../../test/people.ts';
import { publish, service } from '../../test/production.ts';

const SAVE = 'PUT /api/saved-postings/:id';
const save = (as, id) => service.ok(SAVE, { as, params: { id } });
const savedBy = async (as) => (await service.ok('GET /api/saved-postings', { as })).postings.map(({ id }) => id);

test('saved postings come by deadline with the closed last, once each, and leave when deleted or hidden', async () => {
  const [worker, owner, suspended] = [newUser(), newUser(), newUser()];
  const [closed, undated, late, soon, deleted, hidden] = [
    await publish(owner, { deadline: '2131-01-01' }),
    await publish(owner),
    await publish(owner, { deadline: '2131-05-01' }),
    await publish(owner, { deadline: '2131-02-01' }),
    await publish(owner),
    await publish(suspended),
  ];
  await Promise.all([closed, undated, late, soon, soon, deleted, hidden].map((id) => save(worker, id)));
  await service.ok('POST /api/production/:id/close', { as: owner, params: { id: closed }, body: {} });
  await service.ok('DELETE /api/production/:id', { as: owner, params: { id: deleted } });
  await suspend(suspended);
  expect([await savedBy(worker), await savedBy(owner)]).toEqual([[soon, late, undated, closed], []]);

  await service.ok('DELETE /api/saved-postings/:id', { as: worker, params: { id: late } });
  expect(await savedBy(worker)).toEqual([soon, undated, closed]);
  const unlisted = await publish(owner, { listed: false });
  expect((await service.refused(SAVE, { as: worker, params: { id: unlisted } })).status).toBe(404);
});

test('a full list refuses one more, and is exported and erased with its owner', async () => {
  const worker = newUser();
  const ids = await Promise.all(Array.from({ length: maxCount.savedPostings }, () => publish()));
  await service.db.collection('saved_lists').insertOne({ _id: worker.id, productionIds: ids });
  await save(worker, ids.at(-1));
  expect((await service.refused(SAVE, { as: worker, params: { id: await publish() } })).code).toBe('too_many_saved');

  const { data } = await service.ask('production/personal-data', { userId: worker.id, email: worker.email });
  expect(data).toMatchObject({ savedProductionIds: ids });
  await service.deliver('user.deleted', { userId: worker.id, email: worker.email });
  expect(await service.db.collection('saved_lists').findOne({ _id: worker.id })).toBeNull();
});

test('a PUT and a DELETE with one Idempotency-Key are two writes, and a repeat of either changes nothing', async () => {
  const [worker, id] = [newUser(), await publish()];
  const request = { as: worker, params: { id }, headers: { 'idempotency-key': 'klik' } };
  await service.ok(SAVE, request);
  await service.ok('DELETE /api/saved-postings/:id', request);
  expect(await savedBy(worker)).toEqual([]);
  await service.ok(SAVE, request);
  expect(await savedBy(worker)).toEqual([]);
});
