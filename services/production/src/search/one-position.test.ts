// These tests compare the list, the feed and job alerts with a plain model, on postings and searches drawn from a seed.
import { regionsFoundBy } from '@filmhold/contracts/production/regions';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { HOUR } from '@filmhold/service-kit/time';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listed, posting, publish, service, timePasses } from '../../test/production.ts';

const seed = 2031;
const ROLES = ['klipper', 'belysningsmester', 'runner'];
const DAYS = ['2041-01-07', '2041-01-08', '2041-03-04', '2041-06-02'];
const ROLE_NAMED_BY = { klipper: 'klipper', editor: 'klipper', gaffer: 'belysningsmester', Runner: 'runner' };
const ROLE_WITH_PART = { klip: 'klipper', mester: 'belysningsmester' };

const maybe = (...values) => fc.option(fc.constantFrom(...values), { nil: undefined, freq: 2 });

const anyPosition = fc.record({
  role: fc.constantFrom(...ROLES),
  title: fc.constantFrom(undefined, undefined, 'Runner', 'Steadicam'),
  description: fc.constantFrom('', '', 'Medbring drone.'),
  remote: fc.boolean(),
  pay: maybe({ type: 'fast' }, { type: 'overenskomst' }, { type: 'uloennet' }),
  days: fc.option(fc.subarray(DAYS, { maxLength: 2 }), { nil: undefined, freq: 3 }),
  closed: fc.constantFrom(false, false, false, false, true),
});

const anyPosting = fc.record({
  description: fc.constantFrom('Opdigtet.', 'Vi søger klipper samt gaffer.', 'Optages fra drone.'),
  location: fc.constantFrom('Fyn', 'Nordjylland'),
  productionType: fc.constantFrom('serie', 'reklame'),
  shootDays: fc.subarray(DAYS, { minLength: 1, maxLength: 2 }),
  positions: fc.uniqueArray(anyPosition, { selector: ({ role }) => role, minLength: 2 }),
});

const filters = {
  role: fc.constantFrom(undefined, undefined, undefined, ...ROLES),
  q: fc.constantFrom(undefined, ...Object.keys({ ...ROLE_NAMED_BY, ...ROLE_WITH_PART }), 'steadicam', 'drone'),
  location: maybe('Syddanmark', 'Nordjylland', 'Sjælland'),
  type: fc.constantFrom(undefined, undefined, undefined, 'serie'),
  paid: maybe(true),
};
const anySearch = fc
  .tuple(fc.record(filters), fc.option(fc.subarray(DAYS, { minLength: 1, maxLength: 2 }), { freq: 2 }))
  .map(([search, days]) => ({ ...search, from: days?.[0], to: days?.at(-1) }));

const daysOf = (production, position) => position.days ?? production.shootDays;
const has = (text, word) => (text ?? '').toLowerCase().includes(word.toLowerCase());

function hasWord(position, q) {
  const named = ROLE_NAMED_BY[q];
  if (named) return position.role === named || has(position.title, named);
  return position.role === ROLE_WITH_PART[q] || has(position.title, q) || has(position.description, q);
}

/** This is the model: the open positions that each meet the whole search. */
function meeting(production, { role, q, location, type, paid, from, to }) {
  const open = production.positions.filter(({ closed }) => !closed);
  // With nothing else asked of the position, a role's name is also found as free text, if no position has the role.
  const isFreeText = !ROLE_NAMED_BY[q] || !(role || location || paid || from || open.some((each) => hasWord(each, q)));
  return open.filter(
    (position) =>
      (!role || position.role === role) &&
      (!q || hasWord(position, q) || (isFreeText && has(production.description, q))) &&
      (!location || position.remote || regionsFoundBy[location].includes(production.location)) &&
      (!type || production.productionType === type) &&
      (!paid || ['fast', 'overenskomst'].includes(position.pay?.type)) &&
      (!from || daysOf(production, position).some((day) => from <= day && day <= to)),
  );
}

const productions = [];
for (const drawn of await fc.sample(anyPosting, { seed, numRuns: 24 })) {
  const as = newUser();
  const params = { id: await publish(as, drawn) };
  for (const { role } of drawn.positions.filter(({ closed }) => closed))
    await service.ok('POST /api/production/:id/close', { as, params, body: { role } });
  productions.unshift({ ...drawn, ...params });
}
const found = (search) => productions.filter((production) => meeting(production, search).length > 0);
const idsOf = (list) => list.map(({ id }) => id);

test('the list finds and counts the productions in which one open position meets the whole search', () =>
  fc.assert(
    fc.asyncProperty(anySearch, async (search) => {
      const reply = await service.ok('GET /api/productions', { query: { ...search, limit: 50 } });
      expect([idsOf(reply.productions), reply.total]).toEqual([idsOf(found(search)), found(search).length]);
    }),
    { seed, numRuns: 150 },
  ));

test('the feed has what the list has', () =>
  fc.assert(
    fc.asyncProperty(fc.record(filters), async (query) => {
      const xml = await (await service.send('GET /produktioner.rss', { query })).text();
      expect(idsOf(productions).filter((id) => xml.includes(id))).toEqual(idsOf(found(query)));
    }),
    { seed, numRuns: 15 },
  ));

test('with a role, the order by shoot goes by that position’s first day', () =>
  fc.assert(
    fc.asyncProperty(anySearch, fc.constantFrom(...ROLES), async (drawn, role) => {
      const search = { ...drawn, role, q: undefined };
      const firstDay = (production) => daysOf(production, meeting(production, search)[0])[0] ?? '9999';
      const inOrder = found(search).toSorted((one, other) => firstDay(one).localeCompare(firstDay(other)));
      expect(await listed({ ...search, sort: 'shoot' })).toEqual(idsOf(inOrder));
    }),
    { seed, numRuns: 20 },
  ));

test('an alert mails the added positions that meet it, and no old one as new', async () => {
  const edits = [];
  for (const drawn of await fc.sample(anyPosting, { seed: seed + 1, numRuns: 8 })) {
    const positions = drawn.positions.map((position) => ({ ...position, closed: false }));
    const as = newUser();
    const id = await publish(as, { ...drawn, positions: positions.slice(0, 1) });
    edits.push({ as, id, production: { ...drawn, positions } });
  }
  await service.runTimers();
  const searches = await fc.sample(fc.record(filters), { seed, numRuns: 30 });
  const seekers = searches.map((search) => ({ search, as: newUser() }));
  for (const [at, { search, as }] of seekers.entries()) {
    const { role, paid, ...rest } = search;
    const body = { ...rest, roles: role ? [role] : [], paidOnly: paid, frequency: at % 2 ? 'daily' : 'instant' };
    await service.ok('POST /api/alerts', { as, body });
  }
  for (const { as, id, production } of edits)
    await service.ok('PUT /api/production/:id', { as, params: { id }, body: posting(production) });
  await service.runTimers();
  await timePasses(25 * HOUR);

  const mails = await service.emitted('alert.matched');
  for (const { search, as } of seekers) {
    const mailed = mails
      .filter(({ userId }) => userId === as.id)
      .flatMap((mail) => mail.productions)
      .map(({ productionId, positions }) => [productionId, positions.flatMap(({ askedFor }) => askedFor ?? [])]);
    const expected = edits.flatMap(({ id, production }) => {
      const added = meeting(production, search).filter((position) => position !== production.positions[0]);
      return added.length > 0 ? [[id, added.map(({ role }) => role)]] : [];
    });
    expect(Object.fromEntries(mailed), JSON.stringify(search)).toEqual(Object.fromEntries(expected));
  }
});
