import { once } from 'node:events';
import { request } from 'node:http';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { calls } from '@filmhold/contracts/calls';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { echoService, SEND } from '../../test/echo-service.ts';
import { newUser } from '../testing/keys.ts';
import { startTestService } from '../testing/test-service.ts';
import { SECOND } from '../time.ts';

const files = { begun: 0, handler: async (_response) => {} };
const routes = {
  ...echoService.routes,
  'GET /robots.txt': (_, { response }) => (files.begun++, files.handler(response)),
};
let service;
// Each test has its own, since a dropped body gives its room back a moment later.
beforeEach(async () => {
  service = await startTestService({ ...echoService, contract: { ...echoService.contract, calls }, routes });
  onTestFinished(service.stop);
});

const STATED_BYTES = 500_000;

/** Posts that stop half-way. `statuses` gets the reply of each that is refused. */
function stall(count, client, statuses = []) {
  return Array.from({ length: count }, () => {
    const headers = { 'content-type': 'application/json', 'content-length': STATED_BYTES, 'x-filmhold-client': client };
    const sending = request(
      `${service.url}/api/conversations/1/messages`,
      { method: 'POST', headers },
      ({ statusCode }) => statuses.push(statusCode),
    );
    sending.on('error', () => {}).write('{"content":"');
    onTestFinished(() => sending.destroy());
    return sending;
  });
}

async function post(client, bytes) {
  const body = { content: 'Hej', ignored: 'x'.repeat(bytes) };
  return (
    await service.send(SEND, { as: newUser(), params: { id: '1' }, body, headers: { 'x-filmhold-client': client } })
  ).status;
}

test('one client’s stalled bodies get a bounded share, and dropping them leaves no room taken and no timer', async () => {
  const [started, cleared] = [vi.spyOn(globalThis, 'setInterval'), vi.spyOn(globalThis, 'clearInterval')];
  onTestFinished(() => vi.restoreAllMocks());
  const refused = [];
  const stalled = stall(20, 'visitor', refused);
  await expect.poll(() => refused).toEqual(Array(12).fill(503));
  expect([await post('visitor', STATED_BYTES), await post('visitor', 0), await post('member', STATED_BYTES)]).toEqual([
    503, 200, 200,
  ]);

  for (const sending of stalled) sending.destroy();
  await expect.poll(() => post('visitor', STATED_BYTES)).toBe(200);
  const keepAlives = () => started.mock.results.filter((_, index) => started.mock.calls[index][1] === 2 * SECOND);
  await expect.poll(() => keepAlives().length).toBeGreaterThan(8);
  await expect.poll(() => keepAlives().filter(({ value }) => !cleared.mock.calls.flat().includes(value))).toEqual([]);
});

test('many clients’ stalled bodies are bounded too, and an ordinary form still gets through', async () => {
  const refused = [];
  for (let client = 0; client < 10; client++) stall(8, String(client), refused);
  await expect.poll(() => refused).toEqual(Array(80 - 67).fill(503));
  expect([await post('member', STATED_BYTES), await post('member', 10_000)]).toEqual([503, 200]);
});

test('a body that is not whole after 30 seconds is cut off', async () => {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => vi.restoreAllMocks());
  const closed = Promise.withResolvers();
  stall(1, 'slow')[0].on('close', closed.resolve);
  const deadline = () => timers.mock.calls.find(([, ms]) => ms === 30 * SECOND)?.[0];
  await expect.poll(deadline).toBeDefined();
  deadline()();
  await closed.promise;
});

test('a call without a JSON reply waits its turn, and gives up its place once its file is on the way', async () => {
  const [opened, ended] = [Promise.withResolvers(), new AbortController()];
  async function* slowFile() {
    yield 'User-agent';
    await once(ended.signal, 'abort');
  }
  files.handler = (response) => opened.promise.then(() => pipeline(Readable.from(slowFile()), response));
  const replies = Promise.all(Array.from({ length: 40 }, () => service.send('GET /robots.txt')));
  await expect.poll(() => files.begun).toBe(16);
  await post('member', 0);
  expect(files.begun).toBe(16);

  opened.resolve();
  const begun = await replies;
  ended.abort();
  expect(await Promise.all(begun.map((reply) => reply.text()))).toEqual(Array(40).fill('User-agent'));
});
