import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { echoService, hooks, SEND, TWO_AN_HOUR } from '../../test/echo-service.ts';
import { unavailable } from '../refusal.ts';
import { startFaultyLink } from '../testing/faulty-link.ts';
import { jwtFor, newKeys, newUser, signingKeys } from '../testing/keys.ts';
import { startTestService } from '../testing/test-service.ts';

const nextKeys = newKeys();
const service = await startTestService(echoService, {
  settings: { JWT_PUBLIC_KEYS: signingKeys.publicPem + nextKeys.publicPem },
});
afterAll(service.stop);
const quiet = { ...hooks };
afterEach(() => void Object.assign(hooks, quiet));

const request = (fields = {}) => ({ as: newUser(), params: { id: '1' }, body: { content: 'Hej' }, ...fields });
const statusOf = async (sent, to = service) => (await to.send(SEND, sent)).status;

describe('identity', () => {
  const withJwt = (jwt) => request({ as: undefined, headers: { authorization: `Bearer ${jwt}` } });

  test("is believed when one of auth's keys has signed it, and not otherwise", async () => {
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${(await jwtFor(newUser())).split('.')[1]}.`;
    const jwts = [
      await jwtFor(newUser(), nextKeys.privateKey),
      await jwtFor(newUser(), newKeys().privateKey),
      unsigned,
    ];
    expect(await Promise.all(jwts.map((jwt) => statusOf(withJwt(jwt))))).toEqual([200, 401, 401]);
  });

  test('that could not be checked is a 503, so that no one is logged out by it', async () => {
    expect(await statusOf(request({ as: undefined, headers: { 'x-filmhold-session-unchecked': 'true' } }))).toBe(503);
  });

  test("a question needs the service's credential, and a user's JWT is not one", async () => {
    const headers = { authorization: `Bearer ${await jwtFor(newUser({ admin: true }))}` };
    expect((await fetch(`${service.url}/internal/unseen-applications`, { method: 'POST', headers })).status).toBe(401);
    expect(await service.ask('production/unseen-applications', { userId: newUser().id })).toEqual({ count: 1 });
  });
});

test.each([
  ['broken JSON', '{"content":', 400],
  ['a list', '[]', 400],
  ['a query operator', { content: { $gt: '' } }, 400],
  ['more than 512 kB', { content: 'x'.repeat(512 * 1024) }, 413],
])('%s is refused in Danish', async (_, body, status) => {
  const refusal = await service.refused(SEND, request({ body }));
  expect([refusal.status, refusal.headers.get('cache-control')]).toEqual([status, 'no-store']);
  expect(refusal.message).not.toMatch(/invalid|expected|JSON|large/i);
});

test('a bug is a 500 that gives nothing away', async () => {
  hooks.inRoute = () => Promise.reject(new Error('secret'));
  expect(await service.refused(SEND, request())).toMatchObject({
    status: 500,
    code: 'internal',
    message: 'Serverfejl.',
  });
});

test('an Idempotency-Key gives the first result again, for its caller and route alone', async () => {
  const first = request({ headers: { 'idempotency-key': 'en' } });
  const idOf = async (changes, to = service) => (await to.ok(SEND, { ...first, ...changes })).message._id;
  const id = await idOf({});
  expect(await idOf({ body: { content: 'Andet' } }, await service.startReplica())).toBe(id);
  expect([await idOf({ as: newUser() }), await idOf({ params: { id: '2' } })]).not.toContain(id);
});

test('a 429 or a 503 uses up nothing of a limit', async () => {
  const sent = request();
  const attempt = (failure?) => {
    hooks.inRoute = async ({ limit, user }) => {
      await limit(TWO_AN_HOUR, user.id);
      if (failure) throw failure;
    };
    return statusOf(sent);
  };
  expect([await attempt(), await attempt(unavailable())]).toEqual([200, 503]);
  await expect.poll(() => attempt()).toBe(200);
  expect([await attempt(), await attempt()]).toEqual([429, 429]);
  const used = () => service.db.collection('limits').findOne({ key: /^two:/ });
  await expect.poll(used).toMatchObject({ points: 2, holds: [] });
});

test('with the database gone a service is alive but not ready, and recovers by itself', async ({ onTestFinished }) => {
  const url = new URL(process.env.MONGODB_URL);
  url.searchParams.set('directConnection', 'true');
  const link = await startFaultyLink(url);
  const cutOff = await startTestService(echoService, { settings: { MONGODB_URL: link.url } });
  onTestFinished(() => cutOff.stop().finally(link.close));
  const probe = async (path) => (await fetch(cutOff.url + path)).status;

  link.become('stopped');
  expect(await Promise.all([statusOf(request(), cutOff), probe('/readyz'), probe('/healthz')])).toEqual([
    503, 503, 200,
  ]);
  link.become('up');
  await expect.poll(() => statusOf(request(), cutOff)).toBe(200);
});

test('only a large reply is compressed, and only for a client that takes gzip', async () => {
  async function encodingOf(length, accepted) {
    const sent = request({ body: { content: '"'.repeat(length) }, headers: { 'accept-encoding': accepted } });
    return (await service.send(SEND, sent)).headers.get('content-encoding');
  }
  expect([await encodingOf(5000, 'gzip'), await encodingOf(5000, 'identity'), await encodingOf(10, 'gzip')]).toEqual([
    'gzip',
    null,
    null,
  ]);
});
