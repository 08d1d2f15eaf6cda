import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import readExcelFile from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import {
  addHire,
  answering,
  block,
  hired,
  MON,
  offer,
  offersOf,
  pay,
  planned,
  statusFor,
  TUE,
} from '../../test/booking.ts';
import {
  addColleague,
  apply,
  decide,
  detail,
  emittedAbout,
  posting,
  service,
  statusOf,
  timePasses,
  uploaded,
} from '../../test/production.ts';

const crewOf = async (as, { params }) => (await service.ok('GET /api/production/:id/crew', { as, params })).crew;
const noticesOf = async (as, { params }) =>
  (await service.ok('GET /api/production/:id/notices', { as, params })).notices;
const adding = ({ producer, params }, fields = {}) =>
  [
    'POST /api/production/:id/crew',
    { as: producer, params, body: { role: 'fotograf', name: 'Øjvind', ...fields } },
  ] as const;
const writing = ({ producer, params }, fields = {}) =>
  ['POST /api/production/:id/notices', { as: producer, params, body: { text: 'Mødetid 06.30', ...fields } }] as const;

describe('the crew', () => {
  test('see each other’s days, but pay never and contact info only when it is shared', async () => {
    const scene = await hired({}, { count: 3 });
    const other = await addHire(scene);
    await service.ok(...adding(scene, { contactinfo: '20 00 00 09' }));
    const seen = async (as) =>
      (await crewOf(as, scene)).map((member) => ['pay', 'contactinfo'].filter((field) => field in member).join());
    expect(await seen(scene.producer)).toEqual(Array(3).fill('pay,contactinfo'));
    expect(await seen(scene.worker)).toEqual(['pay,contactinfo', '', '']);
    const request = { as: other.worker, params: { id: other.applicationId }, body: { sharesContact: true } };
    await service.ok('PUT /api/applications/:id/sharing', request);
    expect(await seen(scene.worker)).toEqual(['pay,contactinfo', 'contactinfo', '']);
    await block(scene.worker, other.worker);
    expect(await seen(scene.worker)).toEqual(['pay,contactinfo', '', '']);
    await decide(scene.producer, scene.applicationId, 'declined');
    expect(await statusFor('GET /api/production/:id/crew', { as: scene.worker, params: scene.params })).toBe(404);
  });

  test('a guest takes a place, keeps their position from being dropped, and frees it again', async () => {
    const scene = await planned();
    await offer(scene);
    const { memberId } = await service.ok(...adding(scene));
    expect([await statusFor(...adding(scene)), (await offersOf(scene))[0].status]).toEqual([409, 'lost']);
    const body = posting({ positions: [{ role: 'grip' }] });
    expect(await statusFor('PUT /api/production/:id', { as: scene.producer, params: scene.params, body })).toBe(409);
    const request = { as: scene.producer, params: { id: scene.id, memberId } };
    await service.ok('PUT /api/production/:id/crew/:memberId', { ...request, body: { name: 'Åse', days: [MON] } });
    expect(await crewOf(scene.producer, scene)).toMatchObject([{ name: 'Åse', days: [MON], pay: pay(3000) }]);
    await service.ok('DELETE /api/production/:id/crew/:memberId', request);
    expect((await detail(scene.id)).positions[0]).toMatchObject({ filled: false, hired: 0 });
  });

  test('the spreadsheet has days, rate and total as numbers, and all else as it was typed', async () => {
    const scene = await planned({}, { count: 9 });
    const typed = ['+45 20 00 00 01', '004520000002', '=1+1', '<b>&amp; 🎬', '1-2', '_x0041_'];
    for (const [index, contactinfo] of typed.entries())
      await service.ok(...adding(scene, { name: `00${index}`, contactinfo }));
    const request = { as: scene.producer, params: scene.params };
    const file = Buffer.from(await (await service.send('GET /api/production/:id/crew.xlsx', request)).arrayBuffer());
    const [{ data }] = await readExcelFile(file);
    const row = (contactinfo, index) => [
      'Fotograf',
      `00${index}`,
      contactinfo,
      '5.–6. mar. og 20. mar. 2131',
      3,
      'Fast honorar, 3.000 kr. pr. dag',
      3000,
      9000,
      null,
    ];
    expect(data.slice(1)).toEqual(typed.map(row));
    expect(await (await service.send('GET /api/production/:id/crew.csv', request)).text()).toContain(
      'Fotograf;001;004520000002\r\n',
    );
  });
});

describe('a notice', () => {
  test('and its file are for those who work its days, later hires too, until they leave', async () => {
    const scene = await hired({}, { count: 3 });
    const monday = await addHire(scene, { days: [MON] });
    const file = uploaded(scene.producer, 'resume');
    expect(await statusFor(...writing(scene, { file: uploaded(newUser(), 'resume').url }))).toBe(400);
    const { noticeId } = await service.ok(...writing(scene, { file: file.url, days: [TUE] }));
    expect(await emittedAbout('notice.posted', scene.id)).toMatchObject([{ userIds: [scene.worker.id] }]);
    const late = await addHire(scene);
    const opens = async ({ worker }) =>
      (await service.ask('production/resume-access', { fileId: file.id, userId: worker.id })).allowed;
    expect(await Promise.all([scene, monday, late].map(opens))).toEqual([true, false, true]);
    expect([await noticesOf(monday.worker, scene), await noticesOf(late.worker, scene)]).toMatchObject([
      [],
      [{ file: file.url, seen: false }],
    ]);
    expect(await statusFor('POST /api/notices/:id/seen', { as: monday.worker, params: { id: noticeId } })).toBe(404);
    expect(await service.ask('production/files-in-use', { fileIds: [file.id] })).toEqual({ inUse: [file.id] });

    await service.ok('DELETE /api/applications/:id', { as: late.worker, params: { id: late.applicationId } });
    await block(scene.worker, scene.producer);
    expect([await opens(late), await opens(scene), await noticesOf(scene.worker, scene)]).toEqual([false, false, []]);
  });

  test('is confirmed by a whole crew at once, and the managers see by whom', async () => {
    const scene = await planned({}, { count: 30 });
    const workers = [];
    while (workers.length < 30) workers.push((await addHire(scene)).worker);
    const { noticeId: id } = await service.ok(...writing(scene));
    const mailed = (await emittedAbout('notice.posted', scene.id)).flatMap(({ userIds }) => userIds);
    expect([mailed.length, new Set(mailed)]).toEqual([30, new Set(workers.map((worker) => worker.id))]);
    const readers = workers.slice(1);
    await Promise.all(readers.map((as) => service.ok('POST /api/notices/:id/seen', { as, params: { id } })));
    expect((await noticesOf(scene.producer, scene))[0].seenBy).toEqual(readers.map((reader) => reader.id).toSorted());
    expect((await noticesOf(readers[0], scene))[0]).not.toHaveProperty('seenBy');
  });

  test('can be written 20 times a day, which a stranger cannot use up', async () => {
    const scene = await planned();
    expect(await statusFor(...writing({ ...scene, producer: newUser() }))).toBe(403);
    for (let sent = 0; sent < 20; sent++) await service.ok(...writing(scene));
    expect(await statusFor(...writing(scene))).toBe(429);
  });
});

test('a colleague’s and a worker’s part in a booking is exported, and then erased', async () => {
  const person = newUser({ lname: 'Hemmelig', email: 'hemmelig@example.org' });
  const [managed, hiring] = [await hired({}, { count: 2 }), await planned({}, { count: 2 })];
  await addColleague(person, managed.producer, managed.id);
  const asColleague = { ...managed, producer: person };
  const sent = await offer(asColleague, { message: 'Hemmeligt tilbud' });
  await service.ok(...writing(asColleague, { text: 'Hemmelig besked' }));
  const proposal = {
    as: person,
    params: { id: managed.applicationId },
    body: { days: [], message: 'Hemmeligt forslag' },
  };
  await service.ok('PUT /api/applications/:id/terms', proposal);
  const reporter = { reason: 'Test', name: 'Test', email: 'a@example.org' };
  await service.ok('POST /api/reports', {
    body: { ...reporter, productionId: managed.id, offerId: sent.id, token: sent.token },
  });
  await service.ok(
    ...answering(person, await offer(hiring, { email: person.email }), 'accept', { message: 'Hemmeligt ja' }),
  );
  await service.ok(...answering(person, await offer(hiring), 'decline', { message: 'Hemmeligt nej' }));
  await offer(hiring, { email: person.email, role: 'klipper' });
  await service.ok('POST /api/calendar-link', { as: person });
  await service.ok('PUT /api/offer-choice', { as: person, body: { refusesOffers: true } });

  const user = { userId: person.id, email: person.email };
  const exported = JSON.stringify(await service.ask('production/personal-data', user));
  const texts = ['Hemmeligt tilbud', 'Hemmelig besked', 'Hemmeligt forslag', 'Hemmeligt ja', 'Hemmeligt nej'];
  expect([texts.filter((text) => !exported.includes(text)), exported.includes(sent.token)]).toEqual([[], false]);
  await service.deliver('user.deleted', user);
  await expect.poll(() => remainsIn(service.db, ['hemmelig'])).toEqual([]);
  const [calendarLinks, offerRefusals, hires] = ['calendar_links', 'offer_refusals', 'hires'].map((name) =>
    service.db.collection(name),
  );
  const left = [
    calendarLinks.countDocuments(),
    offerRefusals.countDocuments(),
    hires.countDocuments({ userId: person.id }),
  ];
  expect(await Promise.all(left)).toEqual([0, 0, 0]);
  await service.ok(...answering(newUser(), sent, 'accept'));
});

test('the crew goes with the applications, but not before its last day, and the record of a hire stays', async () => {
  const lastDay = addDays(dayOf(service.deps.now()), 250);
  const scene = await hired({ shootDays: [lastDay] }, { count: 2 });
  const passedOver = newUser();
  await apply(passedOver, scene.id);
  await offer(scene);
  await service.ok(...adding(scene));
  await service.ok(...writing(scene));
  await service.ok('POST /api/production/:id/close', { as: scene.producer, params: scene.params, body: {} });
  const kept = async () =>
    [await crewOf(scene.producer, scene), await noticesOf(scene.producer, scene), await offersOf(scene)].map(
      ({ length }) => length,
    );
  await timePasses(200 * DAY);
  expect([await kept(), await statusOf(passedOver)]).toEqual([[2, 1, 1], undefined]);
  await timePasses(52 * DAY);
  expect(await kept()).toEqual([0, 0, 0]);

  const contacts = async () => (await service.ok('GET /api/contacts', { as: scene.producer })).contacts;
  expect(await contacts()).toMatchObject([
    { userId: scene.worker.id, roles: ['fotograf'], productions: [{ title: 'Vinterlys', days: [lastDay] }] },
  ]);
  await service.ok('DELETE /api/production/:id', { as: scene.producer, params: scene.params });
  expect(await contacts()).toEqual([]);
});
