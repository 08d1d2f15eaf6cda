import { addDays, dayOf, startOfDay } from '@filmhold/contracts/common/days';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import {
  addHire,
  answering,
  block,
  edit,
  hired,
  jobOf,
  LATER,
  MON,
  offer,
  offersOf,
  pay,
  planned,
  POSTED,
  shoot,
  statusFor,
  TUE,
} from '../../../test/booking.ts';
import {
  apply,
  decide,
  decisionsFor,
  detail,
  emittedAbout,
  isListed,
  posting,
  service,
  statusOf,
  timePasses,
} from '../../../test/production.ts';

const positionOf = async ({ id, producer }) => (await detail(id, producer)).positions[0];
const dropOut = ({ worker, applicationId: id }) =>
  service.ok('DELETE /api/applications/:id', { as: worker, params: { id } });

test('a filled position takes a stand-in, also in a closed production, and advertises nothing', async () => {
  const [scene, standIn] = [await planned(), newUser()];
  const [fits, clashes] = [await offer(scene, { days: [LATER] }), await offer(scene)];
  await addHire(scene, { days: [MON] });
  expect(await offersOf(scene)).toMatchObject([
    { _id: clashes.id, status: 'lost' },
    { _id: fits.id, status: 'open', contested: false },
  ]);

  await service.ok('POST /api/production/:id/close', { as: scene.producer, params: scene.params, body: {} });
  await service.ok(...answering(standIn, await offer(scene, { days: [TUE] }), 'accept'));
  expect([await positionOf(scene), await isListed(scene.id)]).toMatchObject([
    { count: 1, hired: 1, filled: true },
    false,
  ]);
  for (const days of [[], [TUE, LATER]]) {
    const request = { as: scene.producer, params: scene.params, body: { role: 'fotograf', days } };
    expect(await statusFor('POST /api/production/:id/offers', request)).toBe(409);
  }
});

test('the count can be lowered as far as the busiest day allows', async () => {
  const scene = await planned({}, { count: 3 });
  for (const days of [[MON], [MON], [TUE]]) await addHire(scene, { days });
  await edit(scene, {}, { count: 2 });
  const request = { as: scene.producer, params: scene.params, body: posting(shoot({}, { count: 1 })) };
  expect((await service.refused('PUT /api/production/:id', request)).code).toBe('too_many_hired');
});

test('a talk goes with its offer, and so does the access to an unlisted production', async () => {
  const scene = await planned({ listed: false });
  const ends = [
    (made) => service.ok('DELETE /api/offers/:id', { as: scene.producer, params: made }),
    (_, id) => decide(scene.producer, id, 'declined'),
    (_, id, as) => service.ok('DELETE /api/applications/:id', { as, params: { id } }),
  ];
  for (const end of ends) {
    const [worker, made] = [newUser(), await offer(scene)];
    const { applicationId } = await service.ok(...answering(worker, made, 'talk'));
    await end(made, applicationId, worker);
    expect(await statusOf(worker)).toBeUndefined();
    expect(await statusFor('GET /api/production/:id', { as: worker, params: scene.params })).toBe(404);
    expect(await statusFor(...answering(worker, made, 'accept'))).toBe(409);
  }
  expect(await emittedAbout('application.decided', scene.id)).toMatchObject([{ status: 'declined', hadOffer: true }]);
  expect(await emittedAbout('offer.answered', scene.id)).toMatchObject([{ answer: 'declined' }]);
});

test('a talk goes on about the offer that replaces its own, and a hire by hand gets those terms', async () => {
  const [scene, worker] = [await planned(), newUser()];
  const { applicationId } = await service.ok(...answering(worker, await offer(scene), 'talk'));
  await offer(scene, { userId: worker.id, days: [MON], pay: pay(4500) });
  await decide(scene.producer, applicationId, 'hired');
  expect((await decisionsFor(worker))[0].terms).toEqual({ days: [MON], pay: pay(4500) });
});

test('a hire who opens the link for the second place keeps their terms, and leaves it open', async () => {
  const scene = await hired({}, { count: 2 });
  const made = await offer(scene, { days: [MON], pay: pay(1500) });
  for (const answer of ['accept', 'talk'])
    expect((await service.refused(...answering(scene.worker, made, answer))).code).toBe('already_hired');
  expect((await jobOf(scene.worker)).terms).toEqual(POSTED);
  await service.ok(...answering(newUser(), made, 'accept'));
});

test('a drop-out is news until they are replaced, and their offer says that they have left', async () => {
  const [scene, worker] = [await planned(), newUser()];
  const made = await offer(scene);
  await dropOut({ worker, ...(await service.ok(...answering(worker, made, 'accept'))) });
  const gaps = async () => (await positionOf(scene)).applications.filter(({ leftGap }) => leftGap);
  expect([await offersOf(scene), await gaps()]).toMatchObject([[{ hireEnded: true }], [{ userId: worker.id }]]);
  expect(await statusFor(...answering(worker, made, 'accept'))).toBe(409);

  await addHire(scene);
  await edit(scene, {}, { count: 2 });
  expect(await gaps()).toEqual([]);
});

test('a hire, an offer, a booking and a reopening are refused on a version that is no longer true', async () => {
  const scene = await hired({}, { count: 5 });
  const { producer: as, params } = scene;
  const { version } = await detail(scene.id, as);
  const applicationId = await apply(newUser(), scene.id);
  await edit(scene, {}, { count: 5, pay: pay(2000) });

  const role = 'fotograf';
  for (const [name, body, id = scene.id] of [
    ['PUT /api/applications/:id/status', { status: 'hired' }, applicationId],
    ['POST /api/production/:id/hires', { hires: [{ applicationId }] }],
    ['POST /api/production/:id/offers', { role }],
    ['POST /api/production/:id/crew', { role, name: 'Opdigtet' }],
    ['POST /api/production/:id/reopen', { deadline: MON }],
  ]) {
    expect((await service.refused(name, { as, params: { id }, body: { ...body, version } })).code, name).toBe(
      'stale_version',
    );
  }
  // These two ask for what is already so.
  await service.ok('POST /api/production/:id/reopen', { as, params, body: { version } });
  await service.ok('PUT /api/applications/:id/status', {
    as,
    params: { id: scene.applicationId },
    body: { status: 'hired', version },
  });
});

test('an offer leaves out the days that have passed, and expires before its first', async () => {
  const soon = addDays(dayOf(service.deps.now()), 3);
  const scene = await planned({ shootDays: ['2020-01-01', soon, MON] });
  await offer(scene);
  expect(await offersOf(scene)).toMatchObject([
    { terms: { days: [soon, MON] }, expiresAt: startOfDay(soon).toISOString() },
  ]);
});

test('a manager learns which days someone is busy on, apart from their own production, and no one else does', async () => {
  const { producer, worker, id } = await hired({ shootDays: [MON] });
  const elsewhere = await planned({ shootDays: [TUE] });
  await addHire(elsewhere, {}, worker);
  await service.ok('PUT /api/crew-profile', { as: worker, body: { busyDays: [LATER] } });
  const asking = (as, productionId?) =>
    [
      'GET /api/people/:id/busy-days',
      { as, params: { id: worker.id }, query: { days: POSTED.days.join(), ...(productionId && { productionId }) } },
    ] as const;

  expect((await service.ok(...asking(producer, id))).busyDays).toEqual([TUE, LATER]);
  expect((await service.ok(...asking(producer, elsewhere.id))).busyDays).toEqual(POSTED.days);
  expect(await statusFor(...asking(newUser()))).toBe(404);
  await block(worker, producer);
  expect(await statusFor(...asking(producer))).toBe(404);
});

test('a position stays filled when it is edited after its crew has been forgotten', async () => {
  const positions = (amount) => [{ role: 'fotograf', pay: pay(amount) }];
  const scene = await hired({ shootDays: ['2020-01-01'], positions: positions(3000) });
  await timePasses(200 * DAY);
  expect(await statusOf(scene.worker)).toBeUndefined();
  await edit(scene, { shootDays: ['2020-01-02'], positions: positions(2000) });
  expect([await positionOf(scene), await isListed(scene.id)]).toMatchObject([{ filled: true }, false]);
});
