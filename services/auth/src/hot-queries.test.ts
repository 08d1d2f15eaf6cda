import { scansDuring } from '@filmhold/service-kit/testing/scans';
import { expect, test } from 'vitest';
import { auth, logIn, verified } from '../test/auth.ts';

test('no hot query scans a collection', async () => {
  const email = await verified();
  expect(await scansDuring(auth.db, async () => (await logIn(email)).isAlive())).toEqual([]);
});
