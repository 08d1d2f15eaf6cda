import { MongoClient } from 'mongodb';
import { afterAll, expect, test } from 'vitest';
import { newId } from '../database/connect.ts';
import { outboxOf } from '../events/outbox.ts';
import { scansDuring } from './scans.ts';

const client = new MongoClient(process.env.MONGODB_URL);
const db = client.db(`test_${newId()}`);
const films = db.collection('films');
await films.insertOne({ _id: 1, title: 'Vinterlys' });
afterAll(() => db.dropDatabase().finally(() => client.close()));

test('a query without an index is a scan, and one with an index is not', async () => {
  expect(await scansDuring(db, () => films.findOne({ title: 'Vinterlys' }))).toEqual([
    expect.stringMatching(/^films: .*Vinterlys/),
  ]);
  expect(await scansDuring(db, () => films.findOne({ _id: 1 }))).toEqual([]);
});

test.each([
  ['does nothing', async () => {}],
  ['uses another database', () => client.db(`test_${newId()}`).collection('films').findOne()],
  ['leaves only the polling of the outbox', () => outboxOf(db).findOne({ sentAt: null })],
])('it fails when the work %s', async (_, work) => {
  await expect(scansDuring(db, work)).rejects.toThrow('The profiler recorded no query');
});
