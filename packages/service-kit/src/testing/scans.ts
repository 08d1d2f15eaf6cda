import assert from 'node:assert/strict';
import type { Db } from 'mongodb';
import { RESTORES } from '../backup/collections.ts';
import { OUTBOX } from '../events/outbox.ts';

/**
 * The queries that read a whole collection while `work` ran, as MongoDB's profiler saw them. It throws if the profiler
 * saw no query, since an empty list would then prove nothing.
 */
export async function scansDuring(db: Db, work: () => Promise<unknown>): Promise<string[]> {
  await db.command({ profile: 2 });
  await work().finally(() => db.command({ profile: 0 }));
  const profile = db.collection<{ ns: string; command: object; planSummary: string }>('system.profile');
  const queries = await profile.find({ planSummary: { $exists: true } }).toArray();
  await profile.drop();
  // A running service polls these, whatever `work` does.
  const polled = [OUTBOX, RESTORES].map((name) => db.collection(name).namespace);
  const byWork = queries.filter(({ ns }) => !polled.includes(ns));
  assert.ok(byWork.length > 0, `The profiler recorded no query in ${db.databaseName}`);
  return queries
    .filter(({ planSummary }) => planSummary.includes('COLLSCAN'))
    .map(({ ns, command }) => `${ns.slice(db.databaseName.length + 1)}: ${JSON.stringify(command)}`);
}
