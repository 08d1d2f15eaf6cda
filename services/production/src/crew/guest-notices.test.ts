import { guestAddressId } from '@filmhold/service-kit/address-id';
import { scansDuring } from '@filmhold/service-kit/testing/scans';
import { expect, test } from 'vitest';
import { hired, MON, planned, statusFor, TUE } from '../../test/booking.ts';
import { addGuest, crewOf, newAddress, onGuest, pageOf } from '../../test/guests.ts';
import { emittedAbout, service, uploaded } from '../../test/production.ts';

const SEEN = 'POST /api/notices/:id/seen';
const post = ({ producer, params }, body) =>
  service.ok('POST /api/production/:id/notices', { as: producer, params, body });
const seenBy = async ({ producer, params }) =>
  (await service.ok('GET /api/production/:id/notices', { as: producer, params })).notices[0].seenBy;

async function mailedTo(email, { id }) {
  await service.runTimers();
  return (await emittedAbout('notice.posted', id))
    .filter(({ guests }) => guests.some((guest) => guest.email === email))
    .map(({ text }) => text);
}

test('a guest gets, opens and confirms only the notices that are for them', async () => {
  const [scene, other, email] = [await planned(), await planned(), newAddress()];
  const [guest, outsider] = [await addGuest(scene, { email, days: [MON] }), await addGuest(other)];
  const [theirs, others] = [uploaded(scene.producer, 'resume'), uploaded(scene.producer, 'resume')];
  const monday = await post(scene, { text: 'Mandag', days: [MON], file: theirs.url });
  const tuesday = await post(scene, { text: 'Tirsdag', days: [TUE], file: others.url });
  expect(await mailedTo(email, scene)).toEqual(['Mandag']);
  expect((await pageOf(guest)).notices).toMatchObject([
    {
      text: 'Mandag',
      seen: false,
      file: expect.stringContaining(`/api/guest-files/${theirs.id}?token=${guest.token}`),
    },
  ]);
  const opens = async ({ id: fileId }, { token }) =>
    (await service.ask('production/guest-file-access', { fileId, token })).allowed;
  expect([await opens(theirs, guest), await opens(others, guest), await opens(theirs, outsider)]).toEqual([
    true,
    false,
    false,
  ]);

  const confirm = ({ noticeId: id }, { token }) => statusFor(SEEN, { params: { id }, body: { token } });
  expect([await confirm(tuesday, guest), await confirm(monday, outsider), await confirm(monday, {})]).toEqual([
    404, 404, 401,
  ]);
  expect(await confirm(monday, guest)).toBe(200);
  expect((await pageOf(guest)).notices[0].seen).toBe(true);
  expect(await scansDuring(service.db, () => Promise.all([pageOf(guest), opens(theirs, guest)]))).toEqual([]);
});

test('a manager, and no one else, can confirm for a guest or a hire who has phoned', async () => {
  const scene = await hired({}, { count: 2 });
  const { memberId } = await addGuest(scene);
  const params = { id: (await post(scene, { text: 'Mødetid' })).noticeId };
  expect(await statusFor(SEEN, { as: scene.worker, params, body: { memberId } })).toBe(404);
  expect(await statusFor(SEEN, { as: scene.producer, params, body: { memberId: 'ukendt' } })).toBe(400);
  expect(await seenBy(scene)).toEqual([]);
  for (const id of [memberId, scene.applicationId])
    await service.ok(SEEN, { as: scene.producer, params, body: { memberId: id } });
  expect(await seenBy(scene)).toEqual([memberId, scene.worker.id].toSorted());
});

test('a notice reaches a guest who comes later, gets another address, or turns the mails on again', async () => {
  const [scene, wrong, right] = [await planned(), newAddress(), newAddress()];
  await post(scene, { text: 'Første' });
  const guest = await addGuest(scene, { email: wrong });
  expect(await mailedTo(wrong, scene)).toEqual(['Første']);
  await service.ok('PUT /api/production/:id/crew/:memberId', onGuest(scene, guest, { name: 'Prøve', email: right }));
  expect(await mailedTo(right, scene)).toEqual(['Første']);

  const id = guestAddressId(right);
  const choose = (wanted, revision) =>
    service.deliver('notice-mails.chosen', { userId: id, wanted }, { subject: { id, revision } });
  await choose(false, 1);
  expect((await crewOf(scene)).crew).toMatchObject([{ noticeObstacle: 'mails-off' }]);
  expect((await post(scene, { text: 'Anden' })).notReachedIds).toEqual([guest.memberId]);
  expect(await mailedTo(right, scene)).toEqual(['Første']);
  await choose(true, 2);
  expect(await mailedTo(right, scene)).toEqual(['Første', 'Anden']);
});
