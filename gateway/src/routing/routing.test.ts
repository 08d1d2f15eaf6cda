import { calls } from '@filmhold/contracts/calls';
import { splitCallName } from '@filmhold/contracts/common/call-address';
import { ownerOf } from '@filmhold/contracts/contracts';
import { afterEach, expect, test } from 'vitest';
import { gateway, replies } from '../../test/gateway.ts';

afterEach(() => replies.clear());

test('every call reaches the service that the contracts give it to, with its query and body', async () => {
  // The gateway answers a logout itself, after it has told auth.
  for (const name of Object.keys(calls).filter((each) => ownerOf(each) !== 'gateway' && each !== 'POST /api/logout')) {
    const { method, path } = splitCallName(name);
    // A cached call gets only the parameters that it reads.
    const url = `${path}?email=a%2Bb`;
    const passed = calls[name].shared && !path.includes(':id') ? path : url;
    const body = method === 'POST' ? '{"æ":1}' : undefined;
    expect((await gateway.send(url, { method, body })).json, name).toMatchObject({
      slice: ownerOf(name),
      url: passed,
      body: body ?? '',
    });
  }
});

test("a remote's files go to that remote, and pages to the shell", async () => {
  expect((await gateway.send('/mfe/profile/a.js')).json).toMatchObject({
    slice: 'mfe-profile',
    url: '/mfe/profile/a.js',
  });
  expect((await gateway.send('/produktioner/1')).json).toMatchObject({ slice: 'shell', url: '/produktioner/1' });
});

test.each([
  '/api/ukendt',
  '/api',
  '/mfe/ukendt/a.js',
  '/metrics',
  '/internal/session',
  '/api/login/../../internal/session',
  '/api/login/%2e%2E/.%2e/internal/session',
  '/api/login/..\\..\\internal/session',
  '/mfe/profile/../../metrics',
  'http://127.0.0.1/metrics',
])('%s goes nowhere', async (path) => {
  expect(await gateway.send(path)).toMatchObject({ status: 404, json: { success: false, code: 'not_found' } });
});

test('a slice that is down costs a Danish 503, and only its own routes', async () => {
  for (const slice of ['messaging', 'shell']) replies.set(slice, (request) => request.socket.destroy());
  expect(await gateway.send('/api/conversations')).toMatchObject({ status: 503, json: { code: 'unavailable' } });
  expect(await gateway.send('/')).toMatchObject({ status: 503, text: expect.stringContaining('svarer ikke') });
  expect((await gateway.send('/api/profileproductions')).status).toBe(200);
});

test('a remote that hangs is given up on', async () => {
  replies.set('mfe-profile', () => {});
  expect((await gateway.send('/mfe/profile/a.js')).status).toBe(503);
});

test('a download that a service cuts fails, and does not pass for a whole one', async () => {
  replies.set('auth', (_, response) => response.write('PK', () => setTimeout(() => response.destroy(), 100)));
  const response = await fetch(`${gateway.url}/api/account/export`);
  await expect(response.bytes()).rejects.toThrow(TypeError);
});
