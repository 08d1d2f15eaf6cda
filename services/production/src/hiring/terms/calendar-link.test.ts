import { FIRST_RESULTS } from '@filmhold/service-kit/http/idempotency';
import { remainsIn } from '@filmhold/service-kit/testing/find-remains';
import { newUser } from '@filmhold/service-kit/testing/keys';
import { MINUTE } from '@filmhold/service-kit/time';
import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { service } from '../../../test/production.ts';

async function makeLink(as, key = crypto.randomUUID()) {
  const { url } = await service.ok('POST /api/calendar-link', { as, headers: { 'idempotency-key': key } });
  return new URL(url).searchParams.get('token');
}
const feed = (token) => service.send('GET /api/calendar.ics', { query: { token } });

test('a repeat gives the same link, which a dump of the database does not', async () => {
  const as = newUser();
  const token = await makeLink(as, 'en');
  expect(await makeLink(as, 'en')).toBe(token);
  expect(await remainsIn(service.db, [token])).toEqual([]);
});

test('the migration removes the tokens that were stored in the clear, and no other result', async () => {
  const urls = ['https://example.org/api/calendar.ics?token=hemmelig', 'https://example.org/tilbud/andet'];
  await service.db.collection(FIRST_RESULTS).insertMany(urls.map((url) => ({ result: { url } })));
  await service.rerunMigration('9-no-calendar-tokens-in-results');
  expect(await remainsIn(service.db, urls)).toEqual([expect.stringContaining('andet')]);
});

test('a link ends with its owner’s sessions, but not a newer one or another person’s', async () => {
  const [user, other] = [newUser(), newUser()];
  const [old, others] = [await makeLink(user), await makeLink(other)];
  const occurredAt = service.deps.now().toISOString();
  await service.deliver('user.access-revoked', { userId: user.id }, { occurredAt });
  expect([(await feed(old)).status, (await feed(others)).status]).toEqual([404, 200]);

  service.travel(MINUTE);
  const newer = await makeLink(user);
  await service.deliver('user.access-revoked', {}, { occurredAt });
  expect([(await feed(newer)).status, (await feed(others)).status]).toEqual([200, 404]);
});

test('a feed with no jobs has a component, and no event', async () => {
  const text = await (await feed(await makeLink(newUser()))).text();
  expect(new ICAL.Component(ICAL.parse(text)).getAllSubcomponents().map(({ name }) => name)).toEqual(['vtimezone']);
  expect(text).not.toMatch(/[^\r]\n/);
});
