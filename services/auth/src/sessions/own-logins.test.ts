import { DAY } from '@filmhold/service-kit/time';
import { expect, test } from 'vitest';
import { auth, loggedIn, logIn, PASSWORD } from '../../test/auth.ts';

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1';

test("a user sees their logins and ends any of them, and no one else's", async () => {
  const [{ as, isAlive }, stranger] = [await loggedIn(), await loggedIn()];
  const phone = await logIn(as.email, PASSWORD, { 'user-agent': IPHONE });
  const script = await logIn(as.email, PASSWORD, { 'user-agent': 'Ring til 12345678/1.0 (x)' });
  auth.travel(2 * DAY);
  await phone.isAlive();
  const { logins } = await auth.ok('GET /api/account/logins', { as });
  expect(logins.map(({ browser, current }) => [browser, current])).toEqual([
    [undefined, true],
    [undefined, false],
    ['Safari på iOS', false],
  ]);
  expect(Date.parse(logins[2].usedAt) - Date.parse(logins[2].loggedInAt)).toBeGreaterThanOrEqual(2 * DAY);

  const params = { id: logins[2].id };
  await auth.ok('DELETE /api/account/logins/:id', { as: stranger.as, params });
  expect(await phone.isAlive()).toBe(true);
  await auth.ok('DELETE /api/account/logins/:id', { as, params });
  expect([await phone.isAlive(), await script.isAlive()]).toEqual([false, true]);
  await auth.ok('DELETE /api/account/logins', { as });
  expect([await isAlive(), await script.isAlive(), await stranger.isAlive()]).toEqual([true, false, true]);
});
