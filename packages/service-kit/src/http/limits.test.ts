import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { TWO_AN_HOUR } from '../../test/echo-service.ts';
import { newId, openDatabase } from '../database/connect.ts';
import { kitMigrations } from '../database/kit-migrations.ts';
import { migrate } from '../database/migrate.ts';
import { HOUR, SECOND } from '../time.ts';
import { createLimits } from './limits.ts';

const db = openDatabase(process.env.MONGODB_URL!, `limits_${newId()}`, 20 * SECOND);
await migrate(db, kitMigrations, {});
afterAll(() => db.dropDatabase().finally(() => db.client.close()));
afterEach(() => void vi.useRealTimers());

const [limits, replica] = [createLimits(db), createLimits(db)];
const travel = (ms: number) => vi.setSystemTime(Date.now() + ms);

/** How many of five requests at once get through. */
async function room(key: string) {
  const tries = await Promise.allSettled(Array.from({ length: 5 }, () => replica.take(TWO_AN_HOUR, key)));
  const uses = tries.flatMap((tried) => (tried.status === 'fulfilled' ? [tried.value] : []));
  await Promise.all(uses.map((use) => use.giveBack()));
  return uses.length;
}

test('a use that is kept counts once, on every replica, until its window ends', async () => {
  const key = newId();
  const use = await limits.take(TWO_AN_HOUR, key);
  await Promise.all([use.keep(), use.keep(), use.giveBack()]);
  travel(HOUR / 2);
  expect(await room(key)).toBe(1);
  travel(HOUR / 2 + SECOND);
  expect(await room(key)).toBe(2);
});

test('a use of several points is held and counted whole, or refused whole', async () => {
  const key = newId();
  await expect(limits.take(TWO_AN_HOUR, key, 3)).rejects.toMatchObject({ status: 429 });
  const use = await limits.take(TWO_AN_HOUR, key, 2);
  expect(await room(key)).toBe(0);
  await use.keep();
  expect(await room(key)).toBe(0);
});

test('the hold of a process that has died lapses', async () => {
  const key = newId();
  vi.useFakeTimers({ toFake: ['setInterval', 'Date'] });
  await limits.take(TWO_AN_HOUR, key);
  expect(await room(key)).toBe(1);
  travel(16 * SECOND);
  expect(await room(key)).toBe(2);
});

test('a slow request keeps its hold', async () => {
  const key = newId();
  vi.useFakeTimers({ toFake: ['setInterval', 'Date'] });
  await limits.take(TWO_AN_HOUR, key);
  vi.advanceTimersByTime(60 * SECOND);
  const until = { 'holds.until': { $gt: new Date() } };
  await expect.poll(() => db.collection('limits').countDocuments(until)).toBe(1);
  expect(await room(key)).toBe(1);
});
