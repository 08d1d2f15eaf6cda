import { sendJson } from '@filmhold/service-kit/http/send';
import { closeServer, listenOn, urlOf } from '@filmhold/service-kit/process/http-server';
import { TEST_CREDENTIAL } from '@filmhold/service-kit/testing/keys';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { gateway, loggedIn, manifests, newAnswers, replies, startReplica, urlOfSlice } from '../../test/gateway.ts';
import { openDirectory } from './directory.ts';

const manifest = (fields) => ({ prefixes: [], cached: {}, badges: {}, live: [], ...fields });
const withKit = {
  SERVICES: 'auth,messaging,kit-hire',
  KIT_HIRE_URL: urlOfSlice('kit-hire'),
  KIT_HIRE_CREDENTIAL: TEST_CREDENTIAL,
};

afterEach(() => [manifests, newAnswers, replies].forEach((each) => each.clear()));

test("a running gateway learns a service's new prefix and badge", async () => {
  expect((await gateway.send('/api/archive')).status).toBe(404);
  const badges = { archived: 'messaging/archived', admin: 'messaging/archived' };
  manifests.set('messaging', manifest({ prefixes: ['/api/conversations', '/api/archive'], badges }));
  newAnswers.set('/messaging/internal/archived', { count: 7 });
  await expect.poll(async () => (await gateway.send('/api/archive/1')).json.slice).toBe('messaging');
  expect((await gateway.send('/api/currentuser', loggedIn())).json).toMatchObject({ archived: 7, admin: false });
});

test("a new service is a setting, and cannot take another's prefix", async () => {
  const cached = { 'GET /api/conversations': 'everyone' };
  manifests.set('kit-hire', manifest({ prefixes: ['/api/kit', '/api/login', '/kit.rss'], cached }));
  const replica = await startReplica(withKit);
  const owner = async (path) => (await replica.send(path)).json.slice;
  const paths = ['/api/kit', '/kit.rss', '/api/login', '/api/conversations'];
  expect(await Promise.all(paths.map(owner))).toEqual(['kit-hire', 'kit-hire', 'auth', 'messaging']);
});

test("any service's call can be cached, until that service reports a change", async () => {
  manifests.set('kit-hire', manifest({ prefixes: ['/api/kit'], cached: { 'GET /api/kit': 'everyone' } }));
  const report = (tags) =>
    newAnswers.set('/kit-hire/internal/public-changes', { now: { epoch: '', version: 1 }, tags });
  let reads = 0;
  replies.set('kit-hire', ({ method }, response) => sendJson(response, 200, { read: method === 'GET' && ++reads }));
  const replica = await startReplica(withKit);
  const read = async () => (await replica.send('/api/kit')).json.read;

  report([]);
  expect([await read(), await read()]).toEqual([1, 1]);
  // The manifest names no parameters, so any of them may change the reply.
  expect((await replica.send('/api/kit?page=2')).json.read).toBe(2);
  report(['lamps']);
  await replica.send('/api/kit', { method: 'POST' });
  expect(await read()).toBe(3);
});

test('a service that is down keeps its routes, and one never reached makes no call a 404', async () => {
  manifests.set('kit-hire', 'down').set('messaging', 'down');
  const replica = await startReplica(withKit);
  for (const path of ['/api/kit', '/kit.rss']) expect((await replica.send(path)).status).toBe(503);
  expect((await replica.send('/api/currentuser', loggedIn())).json).toMatchObject({ unreadMessages: 3 });

  manifests.set('kit-hire', manifest({ prefixes: ['/api/kit'] })).delete('messaging');
  await expect.poll(async () => (await replica.send('/api/ukendt')).status).toBe(404);
  manifests.set('kit-hire', 'down').set('messaging', manifest({ prefixes: ['/api/archive'] }));
  await expect.poll(async () => (await replica.send('/api/archive')).status).toBe(200);
  expect((await replica.send('/api/kit')).json.slice).toBe('kit-hire');
});

test('a service that starts after the gateway gets the very next call', async () => {
  manifests.set('kit-hire', 'down');
  const replica = await startReplica(withKit);
  expect((await replica.send('/api/kit')).status).toBe(503);
  manifests.set('kit-hire', manifest({ prefixes: ['/api/kit'] }));
  expect((await replica.send('/api/kit')).json.slice).toBe('kit-hire');
});

test('a burst of calls for a service that has never answered shares one read of its manifest', async () => {
  let reads = 0;
  const service = await listenOn((_, response) => sendJson(response, 503, { read: ++reads }), 0, '127.0.0.1');
  const directory = await openDirectory({ 'kit-hire': urlOf(service) }, { debug() {} });
  onTestFinished(() => (directory.stop(), closeServer(service)));
  expect(reads).toBe(1);
  await Promise.all(Array.from({ length: 50 }, directory.refresh));
  expect(reads).toBe(2);
});
