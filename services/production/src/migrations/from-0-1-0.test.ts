// Each test puts today's data in the shape that release 0.1.0 leaves, and runs the migration twice.
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { answering, hired, jobOf, MON, offer, offersOf, planned, POSTED, statusFor, THU } from '../../test/booking.ts';
import { sees, withProfile } from '../../test/people.ts';
import {
  admin,
  apply,
  detail,
  emittedAbout,
  isListed,
  listed,
  publish,
  publishExternal,
  service,
} from '../../test/production.ts';

const change = (collection, _id, update) => service.db.collection(collection).updateOne({ _id }, update);
const changeProduction = (_id, $set) => change('productions', _id, { $set });

async function migrate(name) {
  await service.rerunMigration(name);
  await service.rerunMigration(name);
}

test('a listed production gets today’s tokens and days, and sends no job alert for that', async () => {
  const { id } = await planned({ title: 'Gammel', location: 'Nordjylland' });
  await service.runTimers();
  await service.ok('POST /api/alerts', { as: newUser(), body: { q: 'gammel', frequency: 'instant' } });
  await change('productions', id, { $set: { searchTokens: ['gammel'] }, $unset: { openings: 1, nextWorkDay: 1 } });
  await migrate('10-one-shape-of-production');
  await service.runTimers();
  expect(await listed({ q: 'gammel nordjylland', from: MON })).toEqual([id]);
  expect(await service.emitted('alert.matched')).toEqual([]);
});

test('a list of days goes if the range was moved away from it, and a closed production leaves the date filter', async () => {
  const [moved, kept, closed] = [await planned(), await planned(), await planned()];
  await changeProduction(moved.id, { shootEnd: THU });
  await changeProduction(closed.id, { closed: true, facets: [], searchTokens: [], openRuns: [] });
  await migrate('10-one-shape-of-production');
  expect([(await detail(moved.id)).shootDays, (await detail(kept.id)).shootDays]).toEqual([null, POSTED.days]);
  expect([await isListed(kept.id, { from: MON }), await isListed(closed.id, { from: MON })]).toEqual([true, false]);
});

test('a hidden production stays hidden through its next save, but an external posting comes back', async () => {
  const [{ id, producer, params }, external] = [await planned(), await publishExternal()];
  for (const each of [id, external]) await changeProduction(each, { hidden: true, facets: [], searchTokens: [] });
  await migrate('10-one-shape-of-production');
  await service.ok('POST /api/production/:id/keep-open', { as: producer, params });
  expect([await isListed(id), await isListed(external)]).toEqual([false, true]);
});

test('a hire gets terms and a record, and one that was undone loses the record', async () => {
  const [{ producer, id }, worker] = [await planned(), newUser()];
  const applicationId = await apply(worker, id);
  const contacts = async () => (await service.ok('GET /api/contacts', { as: producer })).contacts;
  await change('applications', applicationId, { $set: { status: 'hired' } });
  await migrate('11-terms-for-every-hire');
  expect([(await jobOf(worker)).terms, (await contacts()).length]).toEqual([POSTED, 1]);
  await change('applications', applicationId, { $set: { status: 'declined' } });
  await migrate('11-terms-for-every-hire');
  expect(await contacts()).toEqual([]);
});

test('a suspension hides the profile, and a restored user’s unlisted production is hidden again', async () => {
  const [suspended, restored] = [await withProfile(), await planned({ listed: false })];
  await changeProduction(restored.id, { hidden: false });
  await service.db.collection('suspensions').insertMany([
    { _id: suspended.id, suspended: true, revision: 2 },
    { _id: restored.producer.id, suspended: false, revision: 3 },
  ]);
  await migrate('12-repeat-suspensions');
  expect(await sees(undefined, suspended)).toBe(false);
  expect(await statusFor('GET /api/production/:id', { params: restored.params })).toBe(404);
});

test('an erasure is done again', async () => {
  const { worker } = await hired();
  await service.db.collection('tombstones').insertOne({ _id: worker.id });
  await migrate('13-repeat-erasures');
  expect(await service.db.collection('hires').countDocuments({ userId: worker.id })).toBe(0);
});

test('the reports on a deleted production are settled, and the offers for a closed position end', async () => {
  const [deleted, standing] = [await publish(), await publish()];
  for (const productionId of [deleted, standing]) {
    await service.ok('POST /api/reports', { body: { productionId, reason: 'Snyd', name: 'Test', email: admin.email } });
  }
  await service.db.collection('productions').deleteOne({ _id: deleted });
  const scene = await planned();
  const lost = await offer(scene);
  await offer(scene, { role: 'klipper' });
  await changeProduction(scene.id, { 'positions.0.closed': true });

  await migrate('14-end-what-was-left-open');
  expect(await emittedAbout('report.decided', deleted)).toMatchObject([{ deletedByOwner: true }]);
  expect(await emittedAbout('report.decided', standing)).toEqual([]);
  expect((await offersOf(scene)).map(({ status }) => status)).toEqual(['open', 'lost']);
  expect(await statusFor(...answering(newUser(), lost, 'accept'))).toBe(409);
});
