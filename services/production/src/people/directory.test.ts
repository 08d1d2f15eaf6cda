import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { addHire, block, hire, LATER, MON, planned, statusFor, THU, TUE, WED } from '../../test/booking.ts';
import { directory, idsIn, saveProfile, withProfile } from '../../test/people.ts';
import { addColleague, apply, service, timePasses } from '../../test/production.ts';

const member = newUser();
const byText = (one, other) => one.localeCompare(other);
const idsOf = (...users) => users.map(({ id }) => id);

test('people are found by region, words and being new, and no region means everywhere', async () => {
  const roles = ['grip'];
  const [anywhere, onFunen] = [
    await withProfile({ roles, ownCredits: [{ title: 'Blå time', role: 'Grip', year: 2024 }] }),
    await withProfile({ roles, regions: ['Fyn'], town: 'Århus', kit: 'Varevogn', trainee: true }),
  ];
  const found = async (query) => (await idsIn(member, { role: 'grip', ...query })).toSorted(byText);
  expect(await found({ location: 'Fyn' })).toEqual(idsOf(anywhere, onFunen).toSorted(byText));
  for (const query of [{ location: 'Nordjylland' }, { q: 'blaa time' }])
    expect(await found(query)).toEqual([anywhere.id]);
  for (const query of [{ q: 'aarhus varevogn' }, { trainee: 'true' }]) expect(await found(query)).toEqual([onFunen.id]);
});

test('people are found and counted by driving licence and car', async () => {
  const role = 'runner';
  const region = { roles: [role], regions: ['Nordjylland'] };
  const owner = await withProfile({ ...region, drivingLicence: true, ownCar: true, visibility: 'members' });
  const driver = await withProfile({ ...region, drivingLicence: true, busyDays: [MON] });
  await withProfile(region);
  const found = async (as, query) => {
    const { people, total } = await directory(as, query);
    return [people.map(({ userId }) => userId).toSorted(byText), total];
  };
  expect(await found(member, { drivingLicence: true })).toEqual([idsOf(owner, driver).toSorted(byText), 2]);
  expect(await found(member, { role, drivingLicence: true, ownCar: true })).toEqual([[owner.id], 1]);
  expect(await found(member, { drivingLicence: true, free: MON })).toEqual([[owner.id], 1]);
  expect(await found(undefined, { drivingLicence: true })).toEqual([[driver.id], 1]);
  await block(owner, member);
  expect(await found(member, { ownCar: true })).toEqual([[], 0]);
});

test('the busy are left out, the free come before the unknown, and a main role before a further one', async () => {
  const [main, further] = [['tonemester'], ['runner', 'tonemester']];
  const unknownFurther = await withProfile({ roles: further });
  const unknown = await withProfile({ roles: main });
  const freeFurther = await withProfile({ roles: further, busyDays: [] });
  const free = await withProfile({ roles: main, busyDays: [WED] });
  await withProfile({ roles: main, busyDays: [TUE] });
  await addHire(await planned(), {}, await withProfile({ roles: main, busyDays: [] }));
  await service.runTimers();
  const query = { role: 'tonemester', free: `${MON}, ${TUE}` };
  const { people, total } = await directory(member, query);
  expect([people.map(({ userId }) => userId), total]).toEqual([idsOf(free, freeFurther, unknown, unknownFurther), 4]);
  expect(people.map(({ availability }) => availability)).toEqual(['free', 'free', 'unknown', 'unknown']);
  expect(await idsIn(member, { ...query, limit: 3, page: 2 })).toEqual([unknownFurther.id]);
  expect(await statusFor('GET /api/people', { query })).toBe(401);
});

test('a manager gets those hired before first, and sees which applicants are free', async () => {
  const [earlier, roles] = [await planned(), ['scenograf']];
  const [stranger, busy] = [
    await withProfile({ roles, busyDays: [] }),
    await withProfile({ visibility: 'private', busyDays: [LATER] }),
  ];
  const { worker } = await addHire(earlier, { days: [WED] }, await withProfile({ roles }));
  const { producer: as, params } = earlier;
  expect(await idsIn(as, { role: 'scenograf', free: MON, knownFirst: 'true' })).toEqual(idsOf(worker, stranger));

  const next = await planned();
  const ids = [await apply(stranger, next.id), await apply(busy, next.id), await apply(newUser(), next.id)];
  const query = { applicationIds: ids.join() };
  const { applicants } = await service.ok('GET /api/production/:id/applicant-profiles', {
    as: next.producer,
    params: next.params,
    query,
  });
  const shown = ids.map((each) => applicants.find(({ applicationId }) => applicationId === each));
  expect(shown.map(({ availability, card }) => [availability, card?.userId])).toEqual([
    ['free', stranger.id],
    ['busy', busy.id],
    ['unknown', undefined],
  ]);
  expect((await service.ok('GET /api/production/:id/applicant-profiles', { as, params, query })).applicants).toEqual(
    [],
  );
});

test('the search for a position lists and counts just those who can be offered it', async () => {
  const role = 'belyser';
  const scene = await planned({ positions: [{ role, count: 3 }, { role: 'fotograf' }] });
  const [owner, colleague, refuser, hired, blocker, blocked, hiredAsOther, applicant, stranger] = await Promise.all(
    [scene.producer, ...Array.from({ length: 8 }, () => newUser())].map((user) => withProfile({ roles: [role] }, user)),
  );
  await addColleague(colleague, owner, scene.id);
  await service.ok('PUT /api/offer-choice', { as: refuser, body: { refusesOffers: true } });
  await hire(owner, await apply(hired, scene.id, { position: role }));
  await addHire(scene, {}, hiredAsOther);
  await apply(applicant, scene.id, { position: role });
  await Promise.all([block(blocker, colleague), block(colleague, blocked)]);
  await service.runTimers();

  const [barred, reachable] = [
    [owner, colleague, refuser, hired, blocker, blocked],
    [hiredAsOther, applicant, stranger],
  ];
  for (const free of ['', THU]) {
    const query = { role, free, offerOn: scene.id, knownFirst: 'true', limit: 2 };
    const pages = await Promise.all([1, 2].map((page) => directory(owner, { ...query, page })));
    const found = pages.flatMap(({ people }) => people.map(({ userId }) => userId));
    expect(pages.map(({ total }) => total)).toEqual([3, 3]);
    expect([found[0], found.toSorted(byText)]).toEqual([hiredAsOther.id, idsOf(...reachable).toSorted(byText)]);
  }
  expect((await directory(owner, { role })).total).toBe(9);
  for (const user of [...barred, ...reachable]) {
    const request = { as: owner, params: scene.params, body: { role, userId: user.id } };
    expect((await service.send('POST /api/production/:id/offers', request)).ok).toBe(reachable.includes(user));
  }
});

test('only its managers can search for a production', async () => {
  const [listed, unlisted] = [await planned(), await planned({ listed: false })];
  const statusOf = (as, offerOn) => statusFor('GET /api/people', { as, query: { role: 'fotograf', offerOn } });
  expect([
    await statusOf(undefined, listed.id),
    await statusOf(member, listed.id),
    await statusOf(member, unlisted.id),
    await statusOf(member, 'ukendt'),
  ]).toEqual([401, 403, 404, 404]);
});

test('paging skips no one within a day, the order changes with the day, and a calendar goes stale', async () => {
  const users = await Promise.all(Array.from({ length: 15 }, () => withProfile({ roles: ['producer'], busyDays: [] })));
  const paged = async () => {
    const ids = [];
    for (const page of [1, 2, 3]) {
      ids.push(...(await idsIn(member, { role: 'producer', limit: 5, page })));
      await saveProfile(users[page], { town: 'Ribe' });
      await service.runTimers();
    }
    return ids;
  };
  const orders = [];
  for (let day = 0; day < 3; day++, await timePasses(DAY)) orders.push(await paged());
  for (const order of orders) expect(order.toSorted(byText)).toEqual(idsOf(...users).toSorted(byText));
  expect(new Set(orders.map(String)).size).toBe(3);

  await timePasses(58 * DAY);
  await saveProfile(users[7], { confirmCalendar: true });
  const { people } = await directory(member, { role: 'producer', free: MON });
  expect(people.filter(({ availability }) => availability === 'free').map(({ userId }) => userId)).toEqual([
    users[7].id,
  ]);
});
