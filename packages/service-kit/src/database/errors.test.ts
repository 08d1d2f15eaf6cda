import { expect, onTestFinished, test } from 'vitest';
import { startFaultyLink } from '../testing/faulty-link.ts';
import { newId, openDatabase } from './connect.ts';
import { isDatabaseDown } from './errors.ts';

test('a bulk write that loses its database can be tried again, and one that is refused cannot', async () => {
  const url = new URL(process.env.MONGODB_URL!);
  url.searchParams.set('directConnection', 'true');
  const link = await startFaultyLink(url);
  const db = openDatabase(link.url, `errors_${newId()}`);
  onTestFinished(() => db.client.close().finally(link.close));
  const insert = (...ids: string[]) =>
    db
      .collection<{ _id: string }>('rows')
      .insertMany(ids.map((_id) => ({ _id })))
      .catch(isDatabaseDown);

  expect(await insert('twice', 'twice')).toBe(false);
  await db.dropDatabase();
  link.become('stopped');
  expect(await insert('once')).toBe(true);
});
