// Each test puts today's data in the shape that earlier releases leave, and runs the migration twice.
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { addHire, answering, hired, offer, offersOf, planned } from '../../test/booking.ts';
import { apply, detail, emittedAbout, service, statusOf, timePasses } from '../../test/production.ts';

const change = (collection, _id, update) => service.db.collection(collection).updateOne({ _id }, update);

async function migrate() {
  for (let repeat = 0; repeat < 2; repeat++) await service.rerunMigration('18-one-life-cycle');
}

async function talking(scene, worker = newUser()) {
  const made = await offer(scene);
  const { applicationId } = await service.ok(...answering(worker, made, 'talk'));
  await change('applications', applicationId, { $unset: { beforeTalk: 1 } });
  return { worker, made, applicationId };
}

test('a talk and its offer end together, and an application that was sent stays', async () => {
  const [scene, applicant] = [await planned(), newUser()];
  await apply(applicant, scene.id);
  const [open, withdrawn, declined, applied] = [
    await talking(scene),
    await talking(scene),
    await talking(scene),
    await talking(scene, applicant),
  ];
  for (const { made } of [withdrawn, applied]) await change('offers', made.id, { $set: { status: 'withdrawn' } });
  await change('applications', declined.applicationId, { $set: { status: 'declined' } });
  await migrate();

  const statuses = await Promise.all([open, withdrawn, declined, applied].map(({ worker }) => statusOf(worker)));
  expect(statuses).toEqual(['received', undefined, undefined, 'received']);
  expect((await offersOf(scene)).filter(({ status }) => status === 'open')).toMatchObject([{ _id: open.made.id }]);
  await service.ok(...answering(open.worker, open.made, 'decline'));
  expect(await statusOf(open.worker)).toBeUndefined();
});

test('a drop-out is still news if their place is empty', async () => {
  const [empty, refilled] = [await hired(), await hired()];
  for (const { worker, applicationId: id } of [empty, refilled]) {
    await service.ok('DELETE /api/applications/:id', { as: worker, params: { id } });
    await change('applications', id, { $unset: { leftGap: 1 } });
  }
  await addHire(refilled);
  await migrate();

  const hasGap = async ({ id, producer }) =>
    (await detail(id, producer)).positions[0].applications.some(({ leftGap }) => leftGap);
  expect([await hasGap(empty), await hasGap(refilled)]).toEqual([true, false]);
});

test('an offer that was left behind by its production keeps no other from expiring', async () => {
  const [gone, scene] = [await planned(), await planned()];
  for (const each of [gone, scene]) await offer(each);
  await service.db.collection('productions').deleteOne({ _id: gone.id });
  await migrate();
  await timePasses(8 * DAY);
  expect(await emittedAbout('offer.answered', scene.id)).toMatchObject([{ answer: 'expired' }]);
  expect(await service.db.collection('offers').countDocuments({ productionId: gone.id })).toBe(0);
});
