import { addDays, dayOf } from '@filmhold/contracts/common/days';
import { newId } from '@filmhold/service-kit/database/connect';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { describe, expect, test } from 'vitest';
import {
  addHire,
  answering,
  DAYS,
  edit,
  LATER,
  MON,
  offer,
  planned,
  statusFor,
  THU,
  TUE,
  WED,
} from '../../test/booking.ts';
import {
  admin,
  application,
  detail,
  emittedAbout,
  isListed,
  listed,
  posting,
  publish,
  service,
  timePasses,
} from '../../test/production.ts';
import { headOf, responseText } from '../../test/seo.ts';

describe('shoot days', () => {
  test('a list is sorted, sets the range, and lasts until the range is moved without it', async () => {
    const scene = await planned({ shootDays: [LATER, MON, TUE, MON], shootStart: '2140-01-01' });
    expect(await detail(scene.id)).toMatchObject({ shootDays: DAYS, shootStart: MON, shootEnd: LATER });
    await edit(scene, { shootDays: undefined, shootStart: MON, shootEnd: LATER });
    expect((await detail(scene.id)).shootDays).toEqual(DAYS);
    await edit(scene, { shootDays: undefined, shootEnd: THU });
    expect(await detail(scene.id)).toMatchObject({ shootDays: null, shootStart: MON, shootEnd: THU });
  });

  test.each([
    [['2131-02-30'], /findes ikke/],
    ['2131-03-05', /liste af datoer/],
    [Array.from({ length: 201 }, (_, index) => addDays(MON, index)), /højst 200/],
  ])('bad days are refused (%#)', async (shootDays, message) => {
    const refusal = await service.refused('POST /api/production/add', { as: newUser(), body: posting({ shootDays }) });
    expect([refusal.status, refusal.message]).toEqual([400, expect.stringMatching(message)]);
  });

  test('the date filter asks for an open position with a day, and the town is searched', async () => {
    const q = `ord${newId()}`;
    const scene = await planned({ title: q, positions: [{ role: 'fotograf' }, { role: 'grip', days: [THU] }] });
    const long = await publish(newUser(), { title: q, shootStart: '2132-01-01', shootEnd: '2133-01-01' });
    expect(await listed({ q, from: THU, to: THU })).toEqual([scene.id]);
    expect(await listed({ q, from: THU, to: THU, role: 'fotograf' })).toEqual([]);
    expect(await listed({ q, from: WED, to: WED })).toEqual([]);
    expect(await listed({ from: '2132-06-01' })).toEqual([long]);
    expect(await listed({ q: `${q} æbeltoft` })).toEqual([]);
    expect(await listed({ q: `${q} ebeltoft` })).toEqual([scene.id]);
    await addHire(scene);
    expect(await listed({ q, from: MON, to: TUE })).toEqual([]);
    expect(await statusFor('GET /api/productions', { query: { from: TUE, to: MON } })).toBe(400);
  });
});

describe('an unlisted production', () => {
  test('is in no public place, and is a 404 for all who have no part in it', async () => {
    const title = `Fortrolig${newId()}`;
    const scene = await planned({ title, listed: false });
    const { id, params, producer } = scene;
    const [stranger, invited, offered] = [newUser(), newUser(), newUser()];
    await service.ok('POST /api/production/:id/managers', { as: producer, params, body: { email: invited.email } });
    const made = await offer(scene, { email: offered.email });

    const sees = (as) => statusFor('GET /api/production/:id', { as, params });
    expect(await Promise.all([undefined, stranger, invited, offered, admin, producer].map(sees))).toEqual([
      404, 404, 200, 200, 200, 200,
    ]);
    expect([await listed({ q: title }), await headOf(id)]).toEqual([[], null]);
    for (const name of ['GET /sitemap.xml', 'GET /produktioner.rss'])
      expect(await responseText(name)).not.toContain(id);
    const report = { productionId: id, reason: 'Test', name: 'Test', email: stranger.email };
    const tries = [
      ['GET /api/production/:id/card.png', { params }],
      ['DELETE /api/production/:id', { as: stranger, params }],
      ['GET /api/production/:id/offers', { as: stranger, params }],
      ['POST /api/production/apply', { as: stranger, body: application(id) }],
      ['POST /api/production/apply', { as: admin, body: application(id) }],
      ['POST /api/reports', { body: report }],
    ];
    for (const [name, request] of tries) expect(await statusFor(name, request), name).toBe(404);
    expect(await service.db.collection('productions').findOne({ _id: id })).toMatchObject({ hidden: true, facets: [] });

    await service.ok(...answering(offered, made, 'decline'));
    expect(await sees(offered)).toBe(404);
  });

  test('stays so through a suspension, and is new and announced when it is listed', async () => {
    const [title, watcher] = [`Fortrolig${newId()}`, newUser()];
    await service.ok('POST /api/alerts', { as: watcher, body: { q: title, frequency: 'instant' } });
    const scene = await planned({ title, listed: false });
    const alerted = async () => (await service.emitted('alert.matched')).filter(({ userId }) => userId === watcher.id);
    for (const [revision, suspended] of [true, false].entries()) {
      const data = { userId: scene.producer.id, suspended, reason: 'Test' };
      await service.deliver('user.suspension-changed', data, { subject: { id: data.userId, revision } });
    }
    const other = await publish();
    await service.runTimers();
    expect([await isListed(scene.id), await alerted()]).toEqual([false, []]);

    await edit(scene, { title, listed: true });
    await service.runTimers();
    expect((await listed()).slice(0, 2)).toEqual([scene.id, other]);
    expect(await alerted()).toHaveLength(1);
  });
});

test('the order by shoot follows the days as they pass, and the owner is asked once after the last', async () => {
  const q = `ord${newId()}`;
  const inDays = (...offsets) => offsets.map((offset) => addDays(dayOf(service.deps.now()), offset));
  const post = (shootDays) => publish(newUser(), { title: q, shootDays, deadline: inDays(50)[0] });
  const [split, soon, undated] = [await post(inDays(1, 9)), await post(inDays(4)), await post(null)];
  const postProduction = await post(inDays(-30));
  expect(await listed({ q, sort: 'shoot' })).toEqual([split, soon, postProduction, undated]);
  await timePasses(2 * DAY);
  expect(await listed({ q, sort: 'shoot' })).toEqual([soon, split, postProduction, undated]);

  const asked = (id) => emittedAbout('production.confirmation-requested', id);
  await timePasses(3 * DAY);
  expect(await Promise.all([soon, split, postProduction].map(asked))).toMatchObject([[{ afterShoot: true }], [], []]);
  await timePasses(15 * DAY);
  expect([(await detail(soon)).status, (await asked(soon)).length]).toEqual(['closed', 1]);
});
