import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import {
  addHire,
  block,
  DAYS,
  edit,
  eventsIn,
  hired,
  jobOf,
  LATER,
  MON,
  offer,
  offersOf,
  pay,
  planned,
  POSTED,
  statusFor,
  TUE,
  WED,
} from '../../test/booking.ts';
import { addGuest, addingGuest, crewOf, newAddress, newsFor, onGuest, pageOf } from '../../test/guests.ts';
import { addColleague, apply, emittedAbout, service } from '../../test/production.ts';

const marking = (as, id, days, message?) =>
  ['PUT /api/applications/:id/absence', { as, params: { id }, body: { days, message } }] as const;
const callIn = ({ worker, applicationId }, days, message?) =>
  service.ok(...marking(worker, applicationId, days, message));

async function gapsOf({ producer, id }) {
  const query = { productionId: id, brief: 'true', peek: 'true' };
  return (await service.ok('GET /api/profileproductions', { as: producer, query })).productions[0].gaps;
}

test('a sick day keeps the terms, leaves a named gap, and is cancelled in the calendar', async () => {
  const scene = await hired({}, { count: 2 });
  const other = await addHire(scene);
  await callIn(scene, [TUE], 'Feber');
  await callIn(scene, [TUE], 'Feber');

  expect(await jobOf(scene.worker)).toMatchObject({ terms: POSTED, absentDays: [TUE], absenceMessage: 'Feber' });
  expect(await gapsOf(scene)).toMatchObject([
    { applicationId: scene.applicationId, reason: 'absent', days: [TUE], message: 'Feber' },
  ]);
  expect(await emittedAbout('absence.changed', scene.id)).toMatchObject([
    { days: [TUE], formerDays: [], message: 'Feber' },
  ]);
  const seenByCrew = (await crewOf(scene, other.worker)).crew.find(({ _id }) => _id === scene.applicationId);
  expect([seenByCrew.absentDays, seenByCrew.absenceMessage]).toEqual([[TUE], undefined]);
  const calendar = await service.send('GET /api/applications/:id/calendar.ics', {
    as: scene.worker,
    params: { id: scene.applicationId },
  });
  expect(eventsIn(await calendar.text()).map(({ status, days: [day] }) => [status, day])).toEqual([
    ['CONFIRMED', MON],
    ['CONFIRMED', LATER],
    ['CANCELLED', TUE],
  ]);
  const notice = { as: scene.producer, params: scene.params, body: { text: 'Tirsdag', days: [TUE] } };
  await service.ok('POST /api/production/:id/notices', notice);
  expect(await emittedAbout('notice.posted', scene.id)).toMatchObject([{ userIds: [other.worker.id] }]);
});

test('only the person and the managers can mark it, for a hire’s own days', async () => {
  const scene = await hired({}, { count: 2 });
  const applicant = newUser();
  const waitingId = await apply(applicant, scene.id);
  expect(await statusFor(...marking(applicant, scene.applicationId, [MON]))).toBe(404);
  expect(await statusFor(...marking(applicant, waitingId, [MON]))).toBe(409);
  expect(await statusFor(...marking(scene.worker, scene.applicationId, [WED]))).toBe(400);
  expect(await statusFor(...marking(scene.worker, (await addGuest(scene)).memberId, [MON]))).toBe(404);
  await service.ok(...marking(scene.producer, scene.applicationId, [MON]));
  expect(await emittedAbout('absence.changed', scene.id)).toMatchObject([{ markedBy: { userId: scene.producer.id } }]);
  expect(await service.liveChanges(scene.worker.id)).toContainEqual({
    changed: 'own-applications',
    productionId: scene.id,
  });
});

test('a day is taken back until a stand-in has it, which ends the offers for it, and the gap follows the stand-in', async () => {
  const scene = await hired();
  await callIn(scene, [MON, TUE]);
  await offer(scene, { days: [MON] });
  await callIn(scene, [TUE]);
  expect(await offersOf(scene)).toMatchObject([{ status: 'lost' }]);
  expect(await statusFor(...addingGuest(scene, { days: [MON] }))).toBe(409);

  const standIn = await addGuest(scene, { days: [TUE], pay: pay(4000) });
  expect(await gapsOf(scene)).toEqual([]);
  expect((await crewOf(scene)).cost).toEqual({ total: 13_000, withoutTotal: 0 });
  expect(await statusFor(...marking(scene.worker, scene.applicationId, []))).toBe(409);
  await service.ok('DELETE /api/production/:id/crew/:memberId', onGuest(scene, standIn));
  expect(await gapsOf(scene)).toMatchObject([{ days: [TUE] }]);
  await callIn(scene, []);
  expect([await gapsOf(scene), (await jobOf(scene.worker)).absentDays]).toEqual([[], undefined]);
});

test('one stand-in covers one of two who are absent, and a manager can dismiss the other', async () => {
  const scene = await hired({}, { count: 2 });
  const other = await addHire(scene);
  await Promise.all([callIn(scene, [MON]), callIn(other, [MON])]);
  await addGuest(scene, { days: [MON] });
  const [gap, ...others] = await gapsOf(scene);
  expect([gap.days, others]).toEqual([[MON], []]);

  await service.ok('DELETE /api/applications/:id/gap', { as: scene.producer, params: { id: gap.applicationId } });
  expect(await gapsOf(scene)).toEqual([]);
  await service.ok(...marking(scene.producer, gap.applicationId, [MON, TUE]));
  expect(await gapsOf(scene)).toMatchObject([{ days: [TUE] }]);
});

test('a guest can be absent too, by their own word or a manager’s, and it ends with a day that moves', async () => {
  const scene = await planned();
  const guest = await addGuest(scene, { email: newAddress() });
  await service.ok('PUT /api/guest/absence', { body: { token: guest.token, days: [MON], message: 'Syg' } });
  expect(await emittedAbout('absence.changed', scene.id)).toMatchObject([
    { absentee: { name: 'Prøve Gæst' }, message: 'Syg' },
  ]);
  await service.ok(...marking(scene.producer, guest.memberId, [MON, TUE]));
  expect((await newsFor(scene, guest)).at(-1)).toMatchObject({ change: 'absence', absentDays: [MON, TUE] });
  expect(await gapsOf(scene)).toMatchObject([{ applicationId: guest.memberId, name: 'Prøve Gæst', message: 'Syg' }]);
  expect((await service.ok('GET /api/waiting', { as: scene.producer })).items).toMatchObject([
    { kind: 'gap', day: MON },
  ]);

  await edit(scene, { shootDays: [MON, WED, LATER] });
  expect((await pageOf(guest)).guest).toMatchObject({ days: [MON, WED, LATER], absentDays: [MON] });
});

test('the days pass a block, but no message does, and a message is erased with its author', async () => {
  const [scene, colleague] = [await hired(), newUser()];
  await addColleague(colleague, scene.producer, scene.id);
  await service.ok(...marking(colleague, scene.applicationId, [MON], 'Ringede om lungebetændelse'));
  await service.deliver('user.deleted', { userId: colleague.id, email: colleague.email });
  await expect.poll(() => remainsIn(service.db, ['lungebetændelse'])).toEqual([]);

  await callIn(scene, [MON], 'Før blokeringen');
  await block(scene.producer, scene.worker);
  expect((await gapsOf(scene))[0]).not.toHaveProperty('message');
  await callIn(scene, [MON, TUE], 'Efter blokeringen');
  expect(await gapsOf(scene)).toMatchObject([{ days: [MON, TUE] }]);
  expect(await remainsIn(service.db, ['Efter blokeringen'])).toEqual([]);
});

test('someone who is absent on every day has no days to be credited for', async () => {
  const scene = await hired();
  const recorded = async () =>
    (await service.ok('GET /api/contacts', { as: scene.producer })).contacts[0].productions[0].days;
  await callIn(scene, [MON]);
  expect(await recorded()).toEqual(DAYS);
  await callIn(scene, DAYS);
  expect(await recorded()).toEqual([]);
});
