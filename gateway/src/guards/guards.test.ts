import { expect, test } from 'vitest';
import { gateway, PUBLIC_URL, startReplica } from '../../test/gateway.ts';
import { clientAddress } from './client-address.ts';

test.each([
  ['POST', 'https://example.org', 403],
  ['DELETE', 'null', 403],
  ['POST', `${PUBLIC_URL}.example.com`, 403],
  ['POST', PUBLIC_URL.replace('https', 'http'), 403],
  ['POST', PUBLIC_URL, 200],
  ['POST', undefined, 200],
  ['GET', 'https://example.org', 200],
])('a %s with the origin %s gets %i', async (method, origin, status) => {
  expect((await gateway.send('/api/production/add', { method, headers: origin && { origin } })).status).toBe(status);
});

test('replies carry the security headers', async () => {
  expect((await gateway.send('/api/currentuser')).headers).toMatchObject({
    'cache-control': 'no-store',
    'content-security-policy': expect.stringContaining("default-src 'none'"),
    'x-content-type-options': 'nosniff',
    'strict-transport-security': expect.stringContaining('max-age'),
  });
});

test.each([
  [0, '198.51.100.1', '192.0.2.9'],
  [1, '203.0.113.7, 198.51.100.1', '198.51.100.1'],
  [2, '203.0.113.7, 198.51.100.1', '203.0.113.7'],
  [1, undefined, '192.0.2.9'],
  [1, '2001:db8::1', '2001:db8:0:0::/64'],
  [1, '2001:0DB8:0:0:ffff:1:2:3', '2001:db8:0:0::/64'],
])('behind %i proxies, %s counts as %s', (hops, forwarded, expected) => {
  const request = { headers: { 'x-forwarded-for': forwarded }, socket: { remoteAddress: '::ffff:192.0.2.9' } };
  expect(clientAddress(request, hops)).toBe(expected);
});

test('what reached the proxy as http is sent on to https, when that is turned on', async () => {
  const redirecting = await startReplica({ REDIRECT_TO_HTTPS: 'true' });
  const over = (scheme) => ({ headers: { 'x-forwarded-proto': scheme } });
  expect(await redirecting.send('//andet.example.org/?q=%C3%A6', over('http'))).toMatchObject({
    status: 308,
    headers: { location: `${PUBLIC_URL}//andet.example.org/?q=%C3%A6` },
  });
  expect((await redirecting.send('/api/currentuser', over('https'))).status).toBe(200);
  expect((await gateway.send('/api/currentuser', over('http'))).status).toBe(200);
});
