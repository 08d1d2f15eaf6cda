import { newId } from '@filmhold/service-kit/database/connect';
import { sendJson } from '@filmhold/service-kit/http/send';
import { beforeEach, expect, test } from 'vitest';
import { gateway, loggedIn, peers, replies, startReplica } from '../../test/gateway.ts';

const LIST = '/api/productions?role=klipper';
const [first, second] = [newId(), newId()];
const detail = (id) => `/api/production/${id}`;
/** The tags that have changed, with null for everything. */
const changes = [];
let reads = 0;
let beforeReply = async () => {};

beforeEach(async () => {
  changes.push(null);
  peers['production/public-changes'] = ({ since }) => {
    const missed = changes.slice(since?.version);
    return { now: { epoch: 'one', version: changes.length }, tags: missed.includes(null) ? null : missed };
  };
  replies.set('production', (request, response) => {
    if (request.url.includes('role='))
      response.setHeader('x-filmhold-change-tag', encodeURIComponent('klipper|Sjælland'));
    const body = { read: ++reads, authorization: request.headers.authorization };
    void beforeReply().then(() => sendJson(response, request.url.includes('astronaut') ? 400 : 200, body));
  });
  await write();
});

const write = () => gateway.send('/api/production/add', { method: 'POST' });
const change = (tag) => changes.push(tag);
const read = async (path, headers = {}, through = gateway) => (await through.send(path, { headers })).json.read;

/** Which of the paths are read from production again after `happen`. */
async function readAgainAfter(happen, paths = [LIST, '/api/featured-productions', detail(first), detail(second)]) {
  const before = await Promise.all(paths.map((path) => read(path)));
  await happen();
  return Promise.all(paths.map(async (path, index) => (await read(path)) !== before[index]));
}

test('a write shows in the next read, and evicts what has its tag or has none', async () => {
  const after = (tag) => readAgainAfter(() => (change(tag), write()));
  expect(await readAgainAfter(write)).toEqual([false, false, false, false]);
  expect(await after(first)).toEqual([false, true, true, false]);
  expect(await after('klipper|Sjælland')).toEqual([true, true, false, false]);
  expect(await after(null)).toEqual([true, true, true, true]);
});

test('a write through another replica shows soon after', async () => {
  const before = await read(detail(first));
  change(first);
  await expect.poll(() => read(detail(first))).not.toBe(before);
});

test('a client gets gzip only if it takes it', async () => {
  const get = (accepted) => fetch(gateway.url + LIST, { headers: { 'accept-encoding': accepted } });
  const answers = [await get('br, gzip'), await get('gzip;q=0'), await get('identity')];
  expect(answers.map(({ headers }) => headers.get('content-encoding'))).toEqual(['gzip', null, null]);
  expect(await answers[0].json()).toHaveProperty('read');
});

test('a reply that a change overtook is not kept', async () => {
  const [arrived, released] = [Promise.withResolvers(), Promise.withResolvers()];
  beforeReply = () => ((beforeReply = async () => {}), arrived.resolve(), released.promise);
  const slow = read(LIST);
  await arrived.promise;
  change(first);
  await write();
  const fresh = await read(LIST);
  released.resolve();
  expect([(await slow) < fresh, await read(LIST)]).toEqual([true, fresh]);
});

test("a user's view of a production is never shared, and a list is read as no one", async () => {
  const { headers, user } = loggedIn();
  const seen = async (path, as = {}) => (await gateway.send(path, { headers: as })).json.authorization;
  expect([await seen(detail(first), headers), await seen(detail(first)), await seen(detail(first), headers)]).toEqual([
    `Bearer jwt-of-${user.id}`,
    undefined,
    `Bearer jwt-of-${user.id}`,
  ]);
  expect(await seen(LIST, { ...headers, authorization: 'Bearer falsk' })).toBeUndefined();
});

test('nothing is remembered of a refusal, with the cache off, or while changes cannot be asked for', async () => {
  expect(await readAgainAfter(() => {}, ['/api/productions?role=astronaut'])).toEqual([true]);
  const uncached = await startReplica({ REPLY_CACHE_MB: '0' });
  expect(await read(LIST, {}, uncached)).not.toBe(await read(LIST, {}, uncached));
  expect(await readAgainAfter(() => (delete peers['production/public-changes'], write()))).toEqual([
    true,
    true,
    true,
    true,
  ]);
});

test('production being down is a Danish 503', async () => {
  replies.set('production', (request) => request.socket.destroy());
  expect(await gateway.send(LIST)).toMatchObject({ status: 503, json: { code: 'unavailable' } });
});

test('a parameter that a call does not read makes no new entry', async () => {
  const card = `${detail(first)}/card.png`;
  const readsOf = async (...paths) => new Set(await Promise.all(paths.map((path) => read(path)))).size;
  expect(await readsOf(card, `${card}?x=1`, `${card}?x=2`)).toBe(1);
  expect(await readsOf(LIST, `${LIST}&x=1`, `${LIST}&page=2`)).toBe(2);
});
