import { randomUUID } from 'node:crypto';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { admin, applied, decisionsFor, emittedAbout, isListed, publish, service } from '../../test/production.ts';

const DECIDE = 'POST /api/admin/reports/:id/decision';

function reporting(productionId, client = randomUUID()) {
  const body = { productionId, reason: 'Kræver betaling.', name: 'Anmelder', email: 'anmelder@example.org' };
  return { body, headers: { 'x-filmhold-client': client } };
}
const report = async (productionId) => ({
  id: (await service.ok('POST /api/reports', reporting(productionId))).reportId,
});
const openReports = async (id) =>
  (await service.ok('GET /api/admin/reports', { as: admin })).reports.filter(({ productionId }) => productionId === id);

test('removing a production settles all its reports, tells everyone, and is logged', async () => {
  const { producer, worker, productionId } = await applied();
  const [params] = [await report(productionId), await report(productionId)];
  const body = { action: 'remove', reason: 'Brud på vilkårene' };
  expect(await openReports(productionId)).toHaveLength(2);
  expect(JSON.stringify(await emittedAbout('report.submitted', productionId))).not.toMatch(/Kræver|Anmelder/);
  expect((await service.refused(DECIDE, { as: producer, params, body })).status).toBe(403);

  await service.ok(DECIDE, { as: admin, params, body });
  expect([await isListed(productionId), await openReports(productionId)]).toEqual([false, []]);
  expect(await emittedAbout('report.decided', productionId)).toMatchObject([body, body]);
  expect(await emittedAbout('production.removed', productionId)).toMatchObject([
    { managerIds: [producer.id], reason: body.reason },
  ]);
  expect(await decisionsFor(worker)).toMatchObject([{ cause: 'deleted' }]);
  const { actions } = await service.ok('GET /api/admin/production-log', { as: admin });
  expect(actions[0]).toMatchObject({ adminId: admin.id, action: 'production.removed', reason: body.reason });
  expect((await service.refused(DECIDE, { as: admin, params, body })).status).toBe(409);
});

test('dismissing needs a reason, and leaves the production and its other reports', async () => {
  const productionId = await publish();
  const [params, other] = [await report(productionId), await report(productionId)];
  expect((await service.refused(DECIDE, { as: admin, params, body: { action: 'dismiss' } })).status).toBe(400);
  await service.ok(DECIDE, { as: admin, params, body: { action: 'dismiss', reason: 'Intet galt' } });
  expect([await isListed(productionId), await openReports(productionId)]).toMatchObject([true, [{ _id: other.id }]]);
});

test('one client address sends ten reports an hour, across replicas', async () => {
  const request = reporting(await publish(newUser()));
  const replicas = [service, await service.startReplica()];
  for (let count = 0; count < 10; count++) await replicas[count % 2].ok('POST /api/reports', request);
  expect((await service.refused('POST /api/reports', request)).status).toBe(429);
});

test('a report on a posting that its owner deletes is answered so, and is listed as decided', async () => {
  const { producer, productionId, params } = await applied();
  const { id } = await report(productionId);
  await service.ok('DELETE /api/production/:id', { as: producer, params });
  expect(await emittedAbout('report.decided', productionId)).toMatchObject([{ deletedByOwner: true }]);
  const { reports } = await service.ok('GET /api/admin/reports', { as: admin, query: { decided: true } });
  expect(reports[0]).toMatchObject({ _id: id, productionState: 'deleted', decision: { outcome: 'deleted-by-owner' } });
});

test('an admin removes a posting that no one has reported, and the log names it and its owner', async () => {
  const { producer, productionId, params } = await applied({ title: 'Uanmeldt' });
  await service.ok('POST /api/production/:id/close', { as: producer, params, body: {} });
  const feature = { as: admin, params, body: { featuredStatus: true } };
  expect(await service.refused('PUT /api/production/:id/featured', feature)).toMatchObject({ status: 409 });
  await service.ok('POST /api/production/:id/remove', { as: admin, params, body: { reason: 'Snyd' } });
  expect(await emittedAbout('production.removed', productionId)).toMatchObject([{ reason: 'Snyd', unreported: true }]);
  const { actions } = await service.ok('GET /api/admin/production-log', { as: admin, query: { q: 'uanmeldt' } });
  expect(actions).toMatchObject([{ targetId: productionId, targetName: 'Uanmeldt', ownerId: producer.id }]);
});
