import { guestAddressId } from '@filmhold/service-kit/address-id';
import { decryptInMail } from '@filmhold/service-kit/mail-encryption';
import { eventually } from '@filmhold/service-kit/testing/eventually';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY, HOUR } from '@filmhold/service-kit/time';
import { describe, expect, test } from 'vitest';
import {
  answering,
  block,
  DAYS,
  edit,
  hired,
  LATER,
  MON,
  offer,
  offersOf,
  pay,
  planned,
  statusFor,
  TUE,
  WED,
} from '../../../test/booking.ts';
import {
  addGuest,
  addingCrew,
  addingGuest,
  crewOf,
  newAddress,
  newsFor,
  onGuest,
  pageOf,
  tokenOf,
} from '../../../test/guests.ts';
import {
  addColleague,
  admin,
  application,
  detail,
  emittedAbout,
  isListed,
  mailKeys,
  publishExternal,
  service,
  timePasses,
} from '../../../test/production.ts';

const CORRECT = 'PUT /api/production/:id/crew/:memberId';
const REMOVE = 'DELETE /api/production/:id/crew/:memberId';
const opens = async ({ token }) => (await statusFor('GET /api/guest', { query: { token } })) === 200;
const changesFor = async (scene, guest) => (await newsFor(scene, guest)).map(({ change }) => change);
const rows = (count, fields = () => ({})) =>
  Array.from({ length: count }, (_, index) => ({ role: 'runner', name: `Prøve ${index}`, ...fields() }));
const addressed = () => ({ email: newAddress() });

describe('a guest', () => {
  test('is mailed a link that shows their own terms, and nothing of the rest of the crew', async () => {
    const scene = await hired({}, { count: 2 });
    const email = newAddress();
    const guest = await addGuest(scene, { email, phone: '+45 20 00 00 01', pay: pay(1234) });

    const [added] = await newsFor(scene, guest);
    expect(added).toMatchObject({ change: 'added', email, addedBy: { userId: scene.producer.id } });
    expect(await decryptInMail(added.sealedToken, [mailKeys.privateKey])).toBe(guest.token);
    const page = await pageOf(guest);
    expect(page.guest).toMatchObject({ days: DAYS, pay: pay(1234), contactinfo: '+45 20 00 00 01', getsMails: true });
    for (const other of [scene.worker.id, scene.producer.id]) expect(JSON.stringify(page)).not.toContain(other);
    expect((await crewOf(scene, scene.worker)).crew.find(({ userId }) => !userId)).toEqual({
      _id: guest.memberId,
      name: 'Prøve Gæst',
      role: 'fotograf',
      days: DAYS,
    });
    expect(await Promise.all([opens({ token: '' }), opens({ token: 'forkert' })])).toEqual([false, false]);
  });

  test('is told of other terms, a move, another place and their removal, and the link then ends', async () => {
    const scene = await planned({}, { count: 2 });
    const [guest, unmailed] = [await addGuest(scene, addressed()), await addGuest(scene)];
    await service.ok(CORRECT, onGuest(scene, guest, { name: 'Rettet navn' }));
    await service.ok(CORRECT, onGuest(scene, guest, { name: 'Rettet navn', pay: pay(3500) }));
    const { message } = await edit(scene, { shootDays: [MON, WED, LATER], town: 'Grenaa' }, { count: 2 });
    expect(message).toContain('Giv selv besked til de gæster, der ikke får mails.');
    await service.ok(REMOVE, onGuest(scene, guest));

    expect(await newsFor(scene, guest)).toMatchObject([
      { change: 'added' },
      { change: 'terms', terms: { pay: pay(3500) }, formerTerms: { pay: pay(3000) } },
      { change: 'terms', terms: { days: [MON, WED, LATER] }, formerTerms: { days: DAYS } },
      { change: 'place' },
      { change: 'removed' },
    ]);
    expect(await newsFor(scene, unmailed)).toEqual([]);
    expect([await opens(guest), await opens(unmailed)]).toEqual([false, true]);
  });

  test('keeps their link when they get an address, and loses it when a wrong one is replaced', async () => {
    const scene = await planned();
    const guest = await addGuest(scene);
    const [wrong, right] = [newAddress(), newAddress()];
    await service.ok(CORRECT, onGuest(scene, guest, { name: 'Prøve', email: wrong }));
    expect(await opens(guest)).toBe(true);
    await service.ok(CORRECT, onGuest(scene, guest, { name: 'Prøve', email: right }));
    expect([await opens(guest), await opens({ token: await tokenOf(scene, guest) })]).toEqual([false, true]);
    expect((await newsFor(scene, guest)).map(({ email }) => email)).toEqual([wrong, right]);
    expect(await service.emitted('guest.link-ended')).toContainEqual({
      memberId: guest.memberId,
      addressId: guestAddressId(wrong),
    });
  });

  test('is told when the production is deleted, and sees nothing while its owner is suspended', async () => {
    const scene = await planned();
    const guest = await addGuest(scene, addressed());
    const { id: userId } = scene.producer;
    const suspend = (suspended, revision) =>
      service.deliver(
        'user.suspension-changed',
        { userId, suspended, reason: '' },
        { subject: { id: userId, revision } },
      );
    await suspend(true, 1);
    expect(await opens(guest)).toBe(false);
    expect(await statusFor(...addingCrew(scene, rows(1, addressed)))).toBe(409);
    await suspend(false, 2);
    await service.ok('DELETE /api/production/:id', { as: scene.producer, params: scene.params });
    expect([await changesFor(scene, guest), await opens(guest)]).toEqual([['added', 'cancelled'], false]);
  });

  test('is in Mine folk once, however the number was typed', async () => {
    const scene = await planned();
    await addGuest(scene, { phone: '+45 20 00 00 01' });
    await addGuest(scene, { role: 'klipper', phone: '20000001' });
    const { guests } = await service.ok('GET /api/contacts', { as: scene.producer });
    expect(guests).toMatchObject([{ name: 'Prøve Gæst', roles: ['klipper', 'fotograf'], contactinfo: '20000001' }]);
    expect((await service.ok('GET /api/contacts', { as: newUser() })).guests).toEqual([]);
  });

  test('who was booked by phone in an earlier release gets a link', async () => {
    const scene = await planned();
    const guest = await addGuest(scene);
    await service.db
      .collection('crew_members')
      .updateOne({ _id: guest.memberId }, { $unset: { token: 1, addedBy: 1 } });
    await service.rerunMigration('21-guests');
    expect((await pageOf({ token: await tokenOf(scene, guest) })).guest).toMatchObject({
      days: DAYS,
      getsMails: false,
    });
  });
});

describe('a whole crew', () => {
  test('gets the roles and places that it needs, and nothing is advertised, also when one leaves, until the position is reopened', async () => {
    const scene = await planned();
    const members = [
      { role: 'fotograf', name: 'Prøve A', pay: null },
      { role: 'fotograf', name: 'Prøve B', pay: pay(100) },
      { role: 'grip', name: 'Prøve C', pay: pay(2500) },
    ];
    const { memberIds } = await service.ok(...addingCrew(scene, members));
    expect((await crewOf(scene)).crew.map(({ _id, days, pay }) => [_id, days, pay])).toEqual([
      [memberIds[0], DAYS, pay(3000)],
      [memberIds[1], DAYS, pay(100)],
      [memberIds[2], DAYS, pay(2500)],
    ]);
    await service.ok(REMOVE, onGuest(scene, { memberId: memberIds[2] }));
    expect((await detail(scene.id)).positions).toMatchObject([
      { role: 'fotograf', count: 2, filled: true },
      { role: 'klipper', count: 1, filled: false },
      { role: 'grip', count: 1, filled: true, pay: null },
    ]);
    expect(await isListed(scene.id, { role: 'grip' })).toBe(false);
    const sitemap = await (await service.send('GET /sitemap.xml')).text();
    expect([sitemap.includes(scene.id), sitemap.includes(`${scene.id}/stilling/grip`)]).toEqual([true, false]);
    const applying = { as: newUser(), body: application(scene.id, { position: 'grip' }) };
    expect(await statusFor('POST /api/production/apply', applying)).toBe(409);

    await offer(scene, { role: 'grip' });
    await service.ok('POST /api/production/:id/reopen', {
      as: scene.producer,
      params: scene.params,
      body: { role: 'grip' },
    });
    expect(await isListed(scene.id, { role: 'grip' })).toBe(true);
  });

  test('is added all or none, once for a repeated request, and never to an external posting', async () => {
    const scene = await planned();
    const bad = await service.send(...addingCrew(scene, [...rows(1), { role: 'grip', name: 'Prøve', email: 'ikke' }]));
    expect((await bad.json()).fields).toEqual({ 'members.1.email': 'Skriv en gyldig emailadresse.' });
    expect(await statusFor(...addingCrew(scene, rows(201)))).toBe(400);
    const [name, request] = addingCrew(scene, rows(2));
    const repeated = { ...request, headers: { 'idempotency-key': 'en-og-samme-noegle' } };
    expect(await service.ok(name, repeated)).toEqual(await service.ok(name, repeated));
    expect((await crewOf(scene)).crew).toHaveLength(2);
    expect(await statusFor(...addingCrew({ producer: admin, params: { id: await publishExternal() } }, rows(1)))).toBe(
      400,
    );
  });

  test('has at most 200 new addresses a day by any call, and five people at one address', async () => {
    const scene = await planned({}, { count: 9 });
    const email = newAddress();
    expect(
      await statusFor(
        ...addingCrew(
          scene,
          rows(6, () => ({ email })),
        ),
      ),
    ).toBe(400);
    await service.ok(...addingCrew(scene, rows(199, addressed)));
    expect(await statusFor(...addingCrew(scene, rows(2, addressed)))).toBe(429);
    await service.ok(...addingGuest(scene, addressed()));
    const guest = await addGuest(scene);
    expect(await statusFor(...addingGuest(scene, addressed()))).toBe(429);
    expect(await statusFor(CORRECT, onGuest(scene, guest, { name: 'Prøve', ...addressed() }))).toBe(429);
    expect((await crewOf(scene)).crew).toHaveLength(201);
  });
});

describe('an offer’s link', () => {
  const yes = (made, fields = {}) =>
    answering(undefined, made, 'accept', { name: 'Prøve To', contactinfo: '20 00 00 02', ...fields });

  test('makes a guest of the first who says yes, and gives their page again only to them, for an hour', async () => {
    const scene = await planned();
    const made = await offer(scene, { days: [MON], pay: pay(4000) });
    expect(await statusFor(...yes(made, { name: '' }))).toBe(401);
    const { memberId, url } = await service.ok(...yes(made));
    expect((await pageOf({ token: new URL(url).searchParams.get('token') })).guest).toMatchObject({
      name: 'Prøve To',
      days: [MON],
      pay: pay(4000),
    });
    expect(await service.ok(...yes(made))).toMatchObject({ memberId, url });
    expect(await statusFor(...yes(made, { name: 'Prøve Tre' }))).toBe(409);
    service.travel(2 * HOUR);
    expect(await service.ok(...yes(made))).not.toHaveProperty('url');
    expect(await emittedAbout('offer.answered', scene.id)).toMatchObject([{ answer: 'accepted', name: 'Prøve To' }]);

    expect((await offersOf(scene))[0]).not.toHaveProperty('hireEnded');
    await service.ok(REMOVE, onGuest(scene, { memberId }));
    expect(await offersOf(scene)).toMatchObject([{ status: 'accepted', hireEnded: true }]);
  });

  test('takes no guest if it is to a user, or to an address whose account has a block', async () => {
    const scene = await hired({}, { count: 3 });
    expect(await statusFor(...yes(await offer(scene, { role: 'klipper', userId: scene.worker.id })))).toBe(401);
    const blocker = newUser();
    service.peers['auth/account-by-address'] = ({ email }) => ({ userId: email === blocker.email ? blocker.id : null });
    await block(blocker, scene.producer);
    expect(await statusFor(...yes(await offer(scene, { email: blocker.email })))).toBe(403);

    const email = newAddress();
    const guest = await service.ok(...yes(await offer(scene, { email })));
    expect(await newsFor(scene, guest)).toMatchObject([{ change: 'added', email }]);
  });

  test('gives a guest the days that the shoot has since moved to, at the pay that was offered', async () => {
    const scene = await planned();
    const made = await offer(scene, { days: [TUE] });
    await edit(scene, { shootDays: [MON, WED, LATER] }, { pay: pay(1) });
    await service.ok(...yes(made));
    expect((await crewOf(scene)).crew).toMatchObject([{ days: [WED], pay: pay(3000) }]);
  });
});

describe('a guest’s details', () => {
  const traces = ({ name, email, phone }) => [name, email, phone];
  const person = () => ({
    name: `Prøve ${newAddress().slice(6, 30)}`,
    email: newAddress(),
    phone: `Tlf ${newAddress().slice(6, 30)}`,
  });
  const expectGone = (texts) => eventually(async () => expect(await remainsIn(service.db, texts)).toEqual([]));

  test('are removed at their own request, while the place stays taken and the managers are told', async () => {
    const [scene, details] = [await planned(), person()];
    const guest = await addGuest(scene, details);
    await service.ok('PUT /api/guest/absence', { body: { token: guest.token, days: [MON], message: 'Har mæslinger' } });
    await service.ok('POST /api/guest/erasure', { body: { token: guest.token } });

    await expectGone([...traces(details), 'Har mæslinger']);
    expect(await opens(guest)).toBe(false);
    expect((await crewOf(scene)).crew).toMatchObject([
      { name: 'Gæst uden navn', days: DAYS, absentDays: [MON], detailsRemoved: true },
    ]);
    expect(await emittedAbout('guest.erased', scene.id)).toHaveLength(1);
    expect(await statusFor(CORRECT, onGuest(scene, guest, details))).toBe(409);
    expect((await service.ok('GET /api/contacts', { as: scene.producer })).guests).toEqual([]);
  });

  test('are exported and erased with an account that has their address, and outlive the colleague who added them', async () => {
    const [scene, colleague, member] = [await planned({}, { count: 2 }), newUser(), newUser()];
    await addColleague(colleague, scene.producer, scene.id);
    const details = { ...person(), email: member.email };
    const guest = await addGuest({ ...scene, producer: colleague }, details);
    const exported = (unproven?) =>
      service.ask('production/personal-data', { userId: member.id, email: member.email, unproven });
    expect((await exported()).data.asGuest).toMatchObject([{ name: details.name, terms: { days: DAYS } }]);
    expect(JSON.stringify(await exported())).not.toContain(guest.token);
    expect((await exported(true)).data.asGuest).toEqual([]);

    await service.deliver('user.deleted', { userId: colleague.id, email: colleague.email });
    expect((await pageOf(guest)).guest.addedBy).toBe('Ukendt bruger');
    await service.deliver('user.deleted', { userId: member.id, email: member.email });
    await expectGone(traces(details));
  });

  test('are removed by the operator, by address or by id', async () => {
    const [scene, details] = [await planned({}, { count: 3 }), person()];
    const guests = [await addGuest(scene, details), await addGuest(scene), await addGuest(scene)];
    const given = [details.email.toUpperCase(), guests[1].memberId];
    expect(await service.command('erase-guests', ...given)).toBe('Guests erased: 2');
    expect(await service.command('erase-guests', ...given)).toBe('Guests erased: 0');
    expect(await Promise.all(guests.map(opens))).toEqual([false, false, true]);
  });

  test('go with the rest of the crew’s data, without a mail', async () => {
    const scene = await planned();
    const guest = await addGuest(scene, { role: 'klipper', ...addressed() });
    await service.ok('POST /api/production/:id/close', { as: scene.producer, params: scene.params, body: {} });
    await timePasses(200 * DAY);
    expect([await opens(guest), await changesFor(scene, guest)]).toEqual([false, ['added']]);
  });
});
