import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { fullName } from '@filmhold/contracts/common/identity';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { addHire, edit, planned } from '../../test/booking.ts';
import { creditsOf, saveProfile, suspend, withProfile } from '../../test/people.ts';
import { admin, publish, service, timePasses } from '../../test/production.ts';

const inDays = (...offsets) => offsets.map((offset) => addDays(dayOf(service.deps.now()), offset));

/** `worker` has finished on the production, and `unfinished` has a day left. */
async function halfDone(producer = newUser()) {
  const fields = { title: 'Lavvande', shootDays: inDays(-2, 2), positions: [{ role: 'fotograf', count: 3 }] };
  const id = await publish(producer, fields);
  const scene = { producer, id, params: { id } };
  const { worker, applicationId } = await addHire(scene, { days: inDays(-2) }, await withProfile());
  const { worker: unfinished } = await addHire(scene, {}, await withProfile());
  const unlist = (title = 'Tyssetys') => edit(scene, { ...fields, title, listed: false });
  return { ...scene, worker, applicationId, unfinished, unlist, credits: await creditsOf(worker) };
}

const remove = ({ producer, params }) => service.ok('DELETE /api/production/:id', { as: producer, params });
const erase = ({ id, email }) => service.deliver('user.deleted', { userId: id, email });
const exportOf = async ({ id, email }) => (await service.ask('production/personal-data', { userId: id, email })).data;

async function countOnCard(worker) {
  await service.runTimers();
  return (await service.db.collection('profiles').findOne({ _id: worker.id })).confirmedCreditCount;
}

test('a deletion leaves the credits that were given, and nothing of the work that was not done', async () => {
  const scene = await halfDone();
  const { worker, unfinished, producer, credits } = scene;
  const [marked, unmarked] = await Promise.all([withProfile(), withProfile()]);
  const editing = await planned({}, { count: 2 });
  const { applicationId: id } = await addHire(editing, { days: [] }, marked);
  await addHire(editing, { days: [] }, unmarked);
  await service.ok('POST /api/applications/:id/done', { as: editing.producer, params: { id } });
  await remove(scene);
  await remove(editing);

  expect((await service.ok('GET /api/crew-profile', { as: unfinished })).hiredDays).toEqual([]);
  await timePasses(3 * DAY);
  expect(credits).toMatchObject([{ title: 'Lavvande', confirmedBy: fullName(producer) }]);
  expect([await creditsOf(worker), await countOnCard(worker)]).toEqual([credits, 1]);
  expect(await creditsOf(marked)).toHaveLength(1);
  for (const each of [unfinished, unmarked]) expect((await exportOf(each)).hires).toEqual([]);
  expect((await service.ok('GET /api/contacts', { as: producer })).contacts).toEqual([]);

  const [{ creditId }] = (await saveProfile(worker, {})).confirmedCredits;
  await saveProfile(worker, { hiddenCredits: [creditId] });
  expect(await creditsOf(worker)).toEqual([]);
});

test('unlisting leaves the credits that were given, and withholds the later ones, also past a deletion', async () => {
  const scene = await halfDone();
  await scene.unlist();
  await timePasses(3 * DAY);
  const shown = async () => [await creditsOf(scene.worker), await creditsOf(scene.unfinished)];
  expect([await shown(), await countOnCard(scene.worker)]).toEqual([[scene.credits, []], 1]);
  await remove(scene);
  expect(await shown()).toEqual([scene.credits, []]);
  expect((await exportOf(scene.unfinished)).hires).toEqual([]);
});

test('a further day on a production that was unlisted does not give its new title away', async () => {
  const { producer, worker, applicationId: id, unlist } = await halfDone();
  await unlist();
  await service.ok('PUT /api/applications/:id/terms', { as: producer, params: { id }, body: { days: inDays(-2, 2) } });
  await service.ok('POST /api/applications/:id/terms/answer', { as: worker, params: { id }, body: { accept: true } });
  await unlist('Endnu mere tys');
  await timePasses(3 * DAY);
  expect(await creditsOf(worker)).toMatchObject([{ title: 'Lavvande' }]);
});

test('an admin’s removal takes the credit away, also one that outlasted an unlisting', async () => {
  const [listed, unlisted] = [await halfDone(), await halfDone()];
  await unlisted.unlist();
  for (const { params, worker } of [listed, unlisted]) {
    await service.ok('POST /api/production/:id/remove', { as: admin, params, body: { reason: 'Opdigtet' } });
    expect([await creditsOf(worker), await countOnCard(worker), (await exportOf(worker)).hires]).toEqual([[], 0, []]);
  }
});

test('the credits of an erased owner stay without the name, however many productions there were', async () => {
  const owner = { ...newUser(), lname: 'Forsvundet' };
  const scenes = [];
  for (let count = 0; count < 5; count++) scenes.push(await halfDone(owner));
  await remove(scenes[0]);
  expect((await exportOf(owner)).creditsInYourName).toEqual([{ title: 'Lavvande', role: 'fotograf' }]);
  await erase(owner);
  await expect.poll(() => remainsIn(service.db, ['forsvundet'])).toEqual([]);
  for (const { worker, credits } of scenes) {
    expect(await creditsOf(worker)).toEqual([{ ...credits[0], confirmedBy: undefined }]);
    expect(JSON.stringify(await exportOf(worker))).not.toContain(owner.id);
  }
});

test('the credit of a deleted production follows its owner’s name and suspension, and goes with the worker', async () => {
  const scene = await halfDone();
  const { producer, worker } = scene;
  await remove(scene);
  await service.runTimers();
  await suspend(producer);
  expect([await creditsOf(worker), await countOnCard(worker)]).toEqual([[], 0]);
  await suspend(producer, false, 3);
  const renamed = { userId: producer.id, email: producer.email, fname: 'Rettet', lname: 'Navn', admin: false };
  await service.deliver('user.updated', renamed, { subject: { id: producer.id, revision: 4 } });
  expect([await creditsOf(worker), await countOnCard(worker)]).toMatchObject([[{ confirmedBy: 'Rettet Navn' }], 1]);
  await erase(worker);
  expect(await service.db.collection('hires').countDocuments({ productionId: scene.id })).toBe(0);
});

test('a suspension only hides a credit, so it is back without a name when the suspended owner is erased', async () => {
  const { producer, worker } = await halfDone();
  await suspend(producer);
  expect([await creditsOf(worker), await countOnCard(worker)]).toEqual([[], 0]);
  await erase(producer);
  expect([(await creditsOf(worker)).length, await countOnCard(worker)]).toEqual([1, 1]);
});
