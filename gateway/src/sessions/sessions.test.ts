import { setTimeout as sleep } from 'node:timers/promises';
import { digest } from '@filmhold/service-kit/digest';
import { sendJson } from '@filmhold/service-kit/http/send';
import { afterEach, expect, onTestFinished, test } from 'vitest';
import { gateway, loggedIn, peers, replies, sessions } from '../../test/gateway.ts';

const healthyPeers = { ...peers };
afterEach(() => void Object.assign(peers, healthyPeers));

const me = async (headers = {}) => (await gateway.send('/api/currentuser', { headers })).json;
const passedOn = async (path, headers) => (await gateway.send(path, { headers })).json.headers;

test('the current user comes with badge counts, and a visitor without', async () => {
  const { user, headers } = loggedIn();
  expect(await me(headers)).toEqual({
    success: true,
    status: true,
    ...user,
    productionNotifications: 2,
    unreadMessages: 3,
    waitingAnswers: 1,
    waitingTasks: 0,
  });
  expect(await me()).toEqual({ success: true, status: false });
  // A cookie without the prefix may have been planted from another subdomain.
  for (const cookie of ['__Host-filmhold_session=ukendt', `filmhold_session=${loggedIn().token}`]) {
    expect(await me({ cookie })).toEqual({ success: true, status: false });
  }
});

test('a slow service costs its badge, not the login', async () => {
  peers['messaging/unread-messages'] = () => sleep(2000, { count: 3 });
  expect(await me(loggedIn().headers)).toMatchObject({
    status: true,
    unreadMessages: 0,
    unknownCounts: ['unreadMessages'],
  });
});

test('services get the JWT, and only auth gets the cookie', async () => {
  const { user, headers } = loggedIn();
  const atMessaging = await passedOn('/api/conversations', headers);
  expect([atMessaging.authorization, atMessaging.cookie]).toEqual([`Bearer jwt-of-${user.id}`, undefined]);
  expect((await passedOn('/api/logout', headers)).cookie).toBe(headers.cookie);
  for (const path of ['/', '/mfe/profile/a.js']) expect(await passedOn(path, headers)).not.toHaveProperty('cookie');
});

test("a client's own identity headers are dropped", async () => {
  const claims = {
    authorization: 'Bearer falsk',
    'x-filmhold-client': 'falsk',
    'x-filmhold-session-unchecked': 'falsk',
  };
  for (const extra of [{}, { expect: '100-continue' }]) {
    expect(JSON.stringify(await passedOn('/api/conversations', { ...claims, ...extra }))).not.toContain('falsk');
  }
});

test('a logout shows at once, and a session that was ended elsewhere soon after', async () => {
  const [here, elsewhere] = [loggedIn(), loggedIn()];
  for (const { headers, token } of [here, elsewhere]) {
    expect((await me(headers)).status).toBe(true);
    sessions.delete(token);
  }
  await gateway.send('/api/logout', { method: 'POST', headers: here.headers });
  expect((await me(here.headers)).status).toBe(false);
  await sleep(1100);
  expect((await me(elsewhere.headers)).status).toBe(false);
});

test.each([
  ['up', (_, response) => sendJson(response, 200, { success: true })],
  ['without its database', (_, response) => sendJson(response, 503, { success: false })],
  ['down', (request) => request.socket.destroy()],
])('a logout is passed on, and drops the cookie, while auth is %s', async (state, behave) => {
  const { headers } = loggedIn();
  const told = [];
  replies.set(
    'auth',
    (request, response) => (told.push([request.url, request.headers.cookie]), behave(request, response)),
  );
  onTestFinished(() => replies.clear());
  const reply = await gateway.send('/api/logout', { method: 'POST', headers });
  expect(told[0]).toEqual(['/auth/api/logout', headers.cookie]);
  expect([reply.status, reply.json]).toEqual([200, { success: true }]);
  const unfinished = `__Host-filmhold_logout=${digest(headers.cookie.split('=')[1])}; Max-Age=7776000`;
  expect(reply.headers['set-cookie']).toEqual([
    ...(state === 'up' ? [] : [expect.stringContaining(unfinished)]),
    '__Host-filmhold_session=; Path=/; Expires=Thu, 01 Jan 1970 00:00:00 GMT; HttpOnly; Secure; SameSite=Lax',
  ]);
});

test('a browser with an unfinished logout is a visitor, until auth has ended its session', async () => {
  const headers = { cookie: `${loggedIn().headers.cookie}; __Host-filmhold_logout=1` };
  expect((await gateway.send('/api/currentuser', { headers })).json.status).toBe(false);
  expect(await passedOn('/api/conversations', headers)).not.toHaveProperty('authorization');
  const { headers: set } = await gateway.send('/api/logout', { method: 'POST', headers });
  expect(set['set-cookie'].map((cookie) => cookie.split(';')[0])).toEqual([
    '__Host-filmhold_logout=',
    '__Host-filmhold_session=',
  ]);
});

test('with auth down, the current user is a 503 and services are told that the session is unchecked', async () => {
  delete peers['auth/session'];
  const { headers } = loggedIn();
  expect((await gateway.send('/api/currentuser', { headers })).status).toBe(503);
  expect(await passedOn('/api/conversations', headers)).toMatchObject({ 'x-filmhold-session-unchecked': 'true' });
});
