import { newUser } from '@filmhold/service-kit/testing/keys';
import { expect, test } from 'vitest';
import { auth, signUp, verified } from '../../test/auth.ts';

test('verified accounts are counted by the week in Copenhagen, also as a metric', async () => {
  // The Sunday on which summer time begins, half an hour before and after midnight.
  auth.travel(new Date('2030-03-31T21:30:00Z'));
  await verified();
  auth.travel(new Date('2030-03-31T22:30:00Z'));
  await Promise.all([verified(), verified(), signUp()]);
  const { weeks } = await auth.ok('GET /api/admin/sign-ups', { as: newUser({ admin: true }) });
  expect(weeks).toHaveLength(12);
  expect(weeks.slice(0, 3)).toEqual([
    { monday: '2030-04-01', signUps: 2 },
    { monday: '2030-03-25', signUps: 1 },
    { monday: '2030-03-18', signUps: 0 },
  ]);
  expect(await (await fetch(`${auth.url}/metrics`)).text()).toMatch(/^filmhold_weekly_sign_ups\{weeks_ago="1".*\} 1$/m);
});
