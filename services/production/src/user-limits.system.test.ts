import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { posting, service } from '../test/production.ts';

const replicas = [service, await service.startReplica()];

/** Sends one more than the limit, a few at a time, to the replicas in turn. */
async function expectLimit(max, call, request, usualStatus) {
  const responses = [];
  while (responses.length <= max) {
    const round = Array.from({ length: Math.min(4, max + 1 - responses.length) }, (_, n) => replicas[n % 2]);
    responses.push(...(await Promise.all(round.map((replica) => replica.send(call, request)))));
  }
  expect(responses.map(({ status }) => status)).toEqual([...Array(max).fill(usualStatus), 429]);
  return Number(responses.at(-1).headers.get('retry-after'));
}

test('a user has 300 writes a minute across replicas, and can still read', { timeout: 60_000 }, async () => {
  const request = { as: newUser(), params: { id: 'ukendt' } };
  expect(await expectLimit(300, 'DELETE /api/alerts/:id', request, 404)).toBeLessThanOrEqual(60);
  await service.ok('GET /api/alerts', request);
});

test('a user has 100 productions a day across replicas', { timeout: 60_000 }, async () => {
  const request = { as: newUser(), body: posting() };
  expect(await expectLimit(100, 'POST /api/production/add', request, 200)).toBeGreaterThan(23 * 3600);
});
