import { newUser } from '@filmhold/service-kit/testing/keys';
import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { addHire, LATER, MON, planned, statusFor, TUE, WED } from '../../test/booking.ts';
import { directory, idsIn, saveProfile, withProfile } from '../../test/people.ts';
import { apply, service, timePasses } from '../../test/production.ts';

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
