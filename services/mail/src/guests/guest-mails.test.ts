import { guestAddressId } from '@filmhold/service-kit/address-id';
import { newId } from '@filmhold/service-kit/database/connect';
import { afterAll, expect, test } from 'vitest';
import { helpersFor, productionOf } from '../../test/fixtures.ts';
import { linkIn, newAddress, newLink, onlyMailTo, startMail } from '../../test/mail.ts';

const mail = await startMail();
afterAll(mail.stop);
const { join, inboxOf } = helpersFor(mail);

const terms = { days: ['2031-03-03', '2031-03-04'], pay: { type: 'fast', amount: 3000, unit: 'dag' } };

async function newScene(email = newAddress()) {
  const producer = await join();
  const { sealedToken } = await newLink('billet');
  const guest = { memberId: newId(), email, role: 'grip', addedBy: producer.person, sealedToken };
  return { producer, production: productionOf(producer), guest };
}

const tell = ({ production, guest }, change, fields = {}, envelope?) =>
  mail.deliver(
    'guests.changed',
    { ...production, change, place: 'Ebeltoft', guests: [{ ...guest, terms, absentDays: [], ...fields }] },
    envelope,
  );

const notify = ({ producer, production, guest }, text) =>
  mail.deliver('notice.posted', {
    ...production,
    noticeId: newId(),
    author: producer.person,
    text,
    userIds: [],
    guests: [guest],
  });

test('a new guest is told who added them, their terms and what is stored, with their link', async () => {
  const scene = await newScene();
  await tell(scene, 'added');
  const received = await onlyMailTo(scene.guest.email);
  for (const fact of ['3.–4. mar. 2031', '3.000 kr. pr. dag', 'Ebeltoft', 'Vi har gemt dit navn'])
    expect(received.Text).toContain(fact);
  expect(linkIn(received).href).toBe('https://filmhold.example.org/gaest?token=billet');
});

test('every mail to a guest names who added them, and can be stopped with one click', async () => {
  const scene = await newScene();
  for (const change of ['added', 'terms', 'absence', 'place', 'removed', 'cancelled']) await tell(scene, change);
  await notify(scene, '<b>Mødetid</b>');
  const received = await inboxOf(scene.guest);
  expect(received).toHaveLength(7);
  for (const { Text, ListUnsubscribe } of received) {
    expect(Text).toContain(`fordi ${scene.producer.person.name} har sat dig på holdlisten`);
    expect(ListUnsubscribe.Links).toEqual(received[0].ListUnsubscribe.Links);
    expect(ListUnsubscribe.HeaderPost).toBe('List-Unsubscribe=One-Click');
  }
});

test('a stop holds for the address on every production, is told to the production service, and can be undone', async () => {
  const first = await newScene();
  const { email } = first.guest;
  await tell(first, 'added');
  const params = { token: (await onlyMailTo(email)).ListUnsubscribe.Links[0].split('/').at(-1) };
  expect(await mail.ok('POST /api/unsubscribe/:token', { params })).toMatchObject({ canUndo: true });
  const second = await newScene(email.toUpperCase());
  await tell(second, 'added');
  await notify(first, 'Mødetid');
  expect(await inboxOf({ email })).toHaveLength(1);
  const userId = guestAddressId(email);
  expect(await mail.deps.subscriptions.findOne({ userId })).not.toHaveProperty('expiresAt');

  await mail.ok('DELETE /api/unsubscribe/:token', { params });
  await notify(first, 'Ny mødetid');
  expect(await inboxOf({ email })).toHaveLength(2);
  const choices = (await mail.emitted('notice-mails.chosen')).filter((choice) => choice.userId === userId);
  expect(choices.map(({ wanted }) => wanted)).toEqual([false, true]);
});

test('nothing is sent with a link that has ended, or to an address whose account has a block', async () => {
  const [ended, blocker] = [await newScene(), await join()];
  const { memberId, email } = ended.guest;
  await mail.deliver('guest.link-ended', { memberId, addressId: guestAddressId(email) });
  await tell(ended, 'added', {}, { occurredAt: new Date(0).toISOString() });
  await tell(ended, 'removed');
  expect((await inboxOf(ended.guest)).map(({ Subject }) => Subject)).toEqual([
    expect.stringContaining('taget af holdet'),
  ]);

  const blocked = await newScene(blocker.email);
  await mail.deliver('blocks.changed', { userId: blocker.userId, blockedIds: [blocked.producer.userId] });
  await tell(blocked, 'added');
  await notify(blocked, 'Mødetid');
  expect(await inboxOf(blocker)).toEqual([]);
});

test('an absence is mailed to the other side, and without its message across a block', async () => {
  const [producer, worker] = [await join(), await join()];
  const absence = {
    ...productionOf(producer),
    memberId: newId(),
    role: 'grip',
    absentee: worker.person,
    days: ['2031-03-04'],
    formerDays: [],
  };
  await mail.deliver('absence.changed', { ...absence, message: 'Feber' });
  expect((await onlyMailTo(producer.email)).Text).toMatch(/meldt fraværende 4\. mar\. 2031[^]*> Feber/);

  await mail.deliver('blocks.changed', { userId: worker.userId, blockedIds: [producer.userId] });
  await mail.deliver('absence.changed', {
    ...absence,
    markedBy: producer.person,
    days: [],
    formerDays: absence.days,
    message: 'Hemmeligt',
  });
  const { Text } = await onlyMailTo(worker.email);
  expect([Text.includes('Du kommer alligevel 4. mar. 2031'), Text.includes('Hemmeligt')]).toEqual([true, false]);
});
