import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import {
  addHire,
  answering,
  edit,
  hire,
  hired,
  jobOf,
  LATER,
  MON,
  offer,
  pay,
  planned,
  POSTED,
  shoot,
  statusFor,
  THU,
  TUE,
  WED,
} from '../../../test/booking.ts';
import { apply, detail, emittedAbout, posting, service } from '../../../test/production.ts';

const answer = ({ worker, applicationId: id }, accept) =>
  ['POST /api/applications/:id/terms/answer', { as: worker, params: { id }, body: { accept } }] as const;
const editing = ({ producer, params }, fields) =>
  ['PUT /api/production/:id', { as: producer, params, body: posting(shoot(fields)) }] as const;
const book = ({ producer, params }, days) =>
  service.ok('POST /api/production/:id/crew', {
    as: producer,
    params,
    body: { role: 'fotograf', name: 'Opdigtet', days },
  });
const crewOf = async ({ producer, params }) =>
  (await service.ok('GET /api/production/:id/crew', { as: producer, params })).crew;

test('someone who said no to one move is asked again at the next', async () => {
  const scene = await planned();
  const partTimer = await addHire(scene, { days: [MON] });
  await edit(scene, { shootDays: [TUE, WED, LATER] });
  await service.ok(...answer(partTimer, false));
  await edit(scene, { shootDays: [TUE, WED, LATER], title: 'Ny titel' });
  expect(await jobOf(partTimer.worker)).not.toHaveProperty('proposedTerms');

  await edit(scene, { shootDays: [TUE, THU, LATER] });
  expect(await jobOf(partTimer.worker)).toMatchObject({ terms: { days: [MON] }, proposedTerms: { days: [THU] } });
});

test('taking back new pay leaves the move that waits, which can then be taken back too', async () => {
  const scene = await hired();
  const request = { as: scene.producer, params: { id: scene.applicationId } };
  await edit(scene, { shootDays: [THU] });
  await service.ok('PUT /api/applications/:id/terms', { ...request, body: { pay: pay(1) } });

  expect((await service.ok('DELETE /api/applications/:id/terms', request)).message).toContain('venter stadig');
  expect((await jobOf(scene.worker)).proposedTerms).toEqual({ ...POSTED, days: [THU] });
  expect(await emittedAbout('terms.settled', scene.id)).toEqual([]);
  await service.ok('DELETE /api/applications/:id/terms', request);
  expect(await jobOf(scene.worker)).not.toHaveProperty('proposedTerms');
});

test('a guest moves at once, and the producer can choose other days for anyone', async () => {
  const scene = await planned();
  const { worker, applicationId } = await addHire(scene, { days: [MON] });
  await book(scene, [LATER]);
  const crewDays = [{ memberId: applicationId, days: [TUE] }];
  const { message } = await edit(scene, { shootDays: [TUE, WED, THU], crewDays });

  expect(message).toMatch(/1 på holdet er spurgt.*Giv selv besked/);
  expect((await jobOf(worker)).proposedTerms.days).toEqual([TUE]);
  expect((await crewOf(scene)).find(({ userId }) => !userId).days).toEqual([THU]);
});

test('a move never puts two people on one place, and a yes waits until the day is free', async () => {
  const scene = await planned({ shootDays: [MON, TUE] });
  const first = await addHire(scene, { days: [MON] });
  const worker = newUser();
  const second = { worker, ...(await service.ok(...answering(worker, await offer(scene, { days: [TUE] }), 'accept'))) };
  const postponement = {
    shootDays: [TUE, WED],
    movedDays: [
      { from: MON, to: TUE },
      { from: TUE, to: WED },
    ],
  };
  await edit(scene, postponement);
  expect((await service.refused(...answer(first, true))).message).toContain('En anden på holdet skal først sige ja');
  await service.ok(...answer(second, true));
  await service.ok(...answer(first, true));

  const other = await planned({ shootDays: [MON, TUE] });
  await addHire(other, { days: [TUE] });
  await book(other, [MON]);
  expect((await service.refused(...editing(other, postponement))).message).toContain(
    'Opdigtet kan ikke flyttes til 6. mar.',
  );
});

test('a day cannot move to one that is not worked', async () => {
  const refusal = await service.refused(...editing(await planned(), { movedDays: [{ from: MON, to: WED }] }));
  expect([refusal.status, Object.keys(refusal.fields)]).toEqual([400, ['movedDays']]);
});

test('ticks stay where they were and are marked as old, so a hire must be given days', async () => {
  const [scene, worker] = [await planned(), newUser()];
  const id = await apply(worker, scene.id, { days: [MON] });
  const onBoard = async () => (await detail(scene.id, scene.producer)).positions[0].applications[0];
  expect(await onBoard()).not.toHaveProperty('daysChanged');
  await edit(scene, { shootDays: [WED, THU] });

  expect(await onBoard()).toMatchObject({ days: [MON], daysChanged: true });
  const request = { as: scene.producer, params: { id }, body: { status: 'hired' } };
  expect(await statusFor('PUT /api/applications/:id/status', request)).toBe(400);
  await apply(worker, scene.id, { days: [THU] });
  expect(await onBoard()).not.toHaveProperty('daysChanged');
  await hire(scene.producer, id);
  expect((await jobOf(worker)).terms.days).toEqual([THU]);
});

test('a new town is told to those who still have work to do', async () => {
  const scene = await hired({ shootDays: ['2020-01-01', MON] }, { count: 2 });
  await addHire(scene, { days: ['2020-01-01'] });
  for (let repeat = 0; repeat < 2; repeat++)
    await edit(scene, { shootDays: ['2020-01-01', MON], town: 'Skagen' }, { count: 2 });
  expect(await emittedAbout('production.relocated', scene.id)).toMatchObject([
    { formerPlace: 'Ebeltoft, Fyn', place: 'Skagen, Fyn', userIds: [scene.worker.id] },
  ]);
});

test('deleting a production tells the hires who have work left, and not those who are done', async () => {
  const scene = await hired({ shootDays: ['2020-01-01', MON] }, { count: 2 });
  await addHire(scene, { days: ['2020-01-01'] });
  await service.ok('DELETE /api/production/:id', { as: scene.producer, params: scene.params });
  const told = (await emittedAbout('application.decided', scene.id)).filter(({ cause }) => cause === 'deleted');
  expect(told).toMatchObject([{ applicationId: scene.applicationId }]);
});
