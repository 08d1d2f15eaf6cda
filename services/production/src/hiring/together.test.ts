import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import {
  addColleague,
  admin,
  application,
  applied,
  decide,
  decisionsFor,
  detail,
  isListed,
  posting,
  publishExternal,
  service,
  statusOf,
  timePasses,
} from '../../test/production.ts';

const EDIT = 'PUT /api/production/:id';
const STATUS = 'PUT /api/applications/:id/status';
const NOTE = 'PUT /api/applications/:id/note';
const INVITE = 'POST /api/production/:id/managers';
const CONFLICT = { status: 409 };

const firstApplication = async (id, as) => (await detail(id, as)).positions[0].applications[0];
const suspend = ({ id }) => service.deliver('user.suspension-changed', { userId: id, suspended: true, reason: 'Spam' });

test('a form that was opened before another was saved is refused, unless it changes nothing', async () => {
  const { producer: as, productionId, params, applicationId } = await applied();
  const { version } = await detail(productionId, as);
  await decide(as, applicationId, 'hired');
  const body = { ...posting({ title: 'Først' }), version };
  await service.ok(EDIT, { as, params, body });
  await service.ok(EDIT, { as, params, body });
  expect(await service.refused(EDIT, { as, params, body: { ...body, title: 'Sidst' } })).toMatchObject(CONFLICT);
  expect(await detail(productionId, as)).toMatchObject({ title: 'Først', version: version + 1 });
});

test("a decision or a note made on an old view does not replace a colleague's", async () => {
  const { producer: as, worker, productionId, applicationId } = await applied();
  const params = { id: applicationId };
  await decide(as, applicationId, 'hired');
  await service.ok(NOTE, { as, params, body: { note: 'Først', previousNote: '' } });
  const stale = { expectedStatus: 'received' };
  expect(await service.refused(STATUS, { as, params, body: { ...stale, status: 'declined' } })).toMatchObject(CONFLICT);
  await service.ok(STATUS, { as, params, body: { ...stale, status: 'hired' } });
  expect(await service.refused(NOTE, { as, params, body: { note: 'Sidst', previousNote: '' } })).toMatchObject(
    CONFLICT,
  );
  expect(await firstApplication(productionId, as)).toMatchObject({ status: 'hired', note: 'Først' });
  expect(await decisionsFor(worker)).toHaveLength(1);
});

test.each(['close', 'decline-waiting'])('%s declines no one whom the caller has not seen so', async (action) => {
  const { producer: as, worker, params, applicationId } = await applied();
  await decide(as, applicationId, 'shortlisted');
  const call = `POST /api/production/:id/${action}`;
  for (const expectedStatuses of [{}, { [applicationId]: 'received' }]) {
    expect(await service.refused(call, { as, params, body: { expectedStatuses } })).toMatchObject(CONFLICT);
  }
  expect([await statusOf(worker), await isListed(params.id)]).toEqual(['received', true]);
  await service.ok(call, { as, params, body: { expectedStatuses: { [applicationId]: 'shortlisted' } } });
  expect(await firstApplication(params.id, as)).toMatchObject({ status: 'declined', wasShortlisted: true });
});

test('a colleague cannot be invited again, nor get back in through another invitation', async () => {
  const [{ producer: as, productionId, params }, colleague] = [await applied(), newUser()];
  await addColleague(colleague, as, productionId);
  expect(await service.refused(INVITE, { as, params, body: { email: colleague.email } })).toMatchObject(CONFLICT);
  await service.ok(INVITE, { as, params, body: { email: 'anden@example.org' } });
  await service.ok('DELETE /api/production/:id/managers/:userId', { as, params: { ...params, userId: colleague.id } });
  const moved = { ...colleague, email: 'anden@example.org' };
  expect(await service.refused(`${INVITE}/accept`, { as: moved, params })).toMatchObject({ status: 404 });
});

test('while a block holds, no text passes and no one applies, but a decision is told', async () => {
  const { producer, worker, productionId, applicationId } = await applied();
  await service.deliver('blocks.changed', { userId: worker.id, blockedIds: [producer.id] });
  const body = application(productionId, { position: 'klipper' });
  expect(await service.refused('POST /api/production/apply', { as: worker, body })).toMatchObject({ status: 403 });
  expect(await firstApplication(productionId, producer)).toMatchObject({ blocked: true, message: '', contactinfo: '' });
  expect((await decide(producer, applicationId, 'declined', 'Nej tak')).message).toContain('ikke sendt med');
  expect((await decisionsFor(worker)).map(({ status, message }) => [status, message])).toEqual([
    ['declined', undefined],
  ]);
});

test('someone who is suspended cannot be hired', async () => {
  const { producer: as, worker, productionId, applicationId: id } = await applied();
  await suspend(worker);
  expect(await service.refused(STATUS, { as, params: { id }, body: { status: 'hired' } })).toMatchObject(CONFLICT);
  expect(await firstApplication(productionId, as)).toMatchObject({ unreachable: true });
});

test('an external posting is not hidden with the admin who typed it', async () => {
  const id = await publishExternal();
  await suspend(admin);
  expect(await isListed(id)).toBe(true);
});

test("a deleted production's applicants see where it went, for 30 days", async () => {
  const { producer, worker: as, params } = await applied();
  await service.ok('DELETE /api/production/:id', { as: producer, params });
  const own = () => service.ok('GET /api/applications', { as });
  expect(await own()).toMatchObject({
    applications: [],
    removed: [{ productionTitle: 'Vinterlys', position: 'fotograf' }],
  });
  await timePasses(31 * DAY);
  expect([(await own()).removed, await service.db.collection('removed_applications').countDocuments()]).toEqual([
    [],
    0,
  ]);
});
