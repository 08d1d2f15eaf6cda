import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { addHire, answering, offer, planned, shoot } from '../../test/booking.ts';
import { creditsOf, directory, saveProfile, withProfile } from '../../test/people.ts';
import { apply, decide, posting, publish, service, timePasses } from '../../test/production.ts';

const inDays = (...offsets) => offsets.map((offset) => addDays(dayOf(service.deps.now()), offset));

async function worked(scene, days) {
  const { worker, applicationId } = await addHire(scene, { days }, await withProfile());
  // Days outside the shoot start as a proposal.
  if (days.length > 0)
    await service.ok('POST /api/applications/:id/terms/answer', {
      as: worker,
      params: { id: applicationId },
      body: { accept: true },
    });
  return { worker, applicationId };
}

test('a hire becomes a credit after its last day, with the title that it had, unless it was undone or hidden', async () => {
  const scene = await planned({ title: 'Lavvande' }, { count: 2 });
  const [{ worker }, undone] = [await worked(scene, inDays(1, 2)), await worked(scene, inDays(1))];
  await decide(scene.producer, undone.applicationId, 'declined');
  await timePasses(2 * DAY);
  expect(await creditsOf(worker)).toEqual([]);
  await timePasses(DAY);
  await service.ok('PUT /api/production/:id', {
    as: scene.producer,
    params: scene.params,
    body: posting(shoot({ title: 'Storfilm' }, { count: 2 })),
  });
  const confirmedBy = `${scene.producer.fname} ${scene.producer.lname}`;
  expect(await creditsOf(worker)).toEqual([
    { title: 'Lavvande', role: 'fotograf', year: Number(inDays(-1)[0].slice(0, 4)), confirmed: true, confirmedBy },
  ]);
  expect(await creditsOf(undone.worker)).toEqual([]);
  expect((await directory(undefined, { q: 'lavvande' })).people).toMatchObject([
    { userId: worker.id, confirmedCreditCount: 1 },
  ]);

  const [{ creditId }] = (await saveProfile(worker, {})).confirmedCredits;
  await saveProfile(worker, { hiddenCredits: [creditId] });
  expect([await creditsOf(worker), (await directory(undefined, { q: 'lavvande' })).total]).toEqual([[], 0]);
});

test('a hire with no days counts when it is marked as done, and one entered afterwards says so', async () => {
  const scene = await planned({}, { count: 2 });
  const [{ worker, applicationId: id }, late] = [await worked(scene, []), await worked(scene, inDays(-3))];
  expect(await creditsOf(worker)).toEqual([]);
  await service.ok('POST /api/applications/:id/done', { as: scene.producer, params: { id } });
  expect(
    [...(await creditsOf(worker)), ...(await creditsOf(late.worker))].map(({ enteredLate }) => enteredLate),
  ).toEqual([undefined, true]);
});

test('an unlisted production gives no credit, and no search hit, until a manager releases them', async () => {
  const [scene, worker] = [await planned({ title: 'Tyssetys', listed: false }), await withProfile()];
  await service.ok(...answering(worker, await offer(scene, { days: inDays(1) }), 'accept'));
  await timePasses(2 * DAY);
  const shown = async () => [(await creditsOf(worker)).length, (await directory(undefined, { q: 'tyssetys' })).total];
  expect(await shown()).toEqual([0, 0]);
  await service.ok('POST /api/production/:id/release-credits', { as: scene.producer, params: scene.params });
  await expect.poll(shown).toEqual([1, 1]);
});

test("an owner's record gives the share answered from five applications on, and a name only with a profile", async () => {
  const owner = await withProfile({ visibility: 'members' });
  const id = await publish(owner, { positions: [{ role: 'fotograf', count: 9 }] });
  await publish(owner, { listed: false });
  const recordFor = async (as?) =>
    (await service.ok('GET /api/production/:id/owner-record', { as, params: { id } })).record;
  for (const status of ['hired', 'hired', 'declined', 'declined'])
    await decide(owner, await apply(newUser(), id), status);
  await apply(newUser(), id);
  expect(await recordFor()).toEqual({
    memberSince: expect.any(String),
    productionsPosted: 1,
    peopleHired: 2,
    answeredShare: null,
  });
  await timePasses(15 * DAY);
  expect(await recordFor(newUser())).toMatchObject({ answeredShare: 0.8, owner: { userId: owner.id } });
});
