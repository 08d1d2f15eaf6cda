import type { Db } from 'mongodb';

/** The queries that read a whole collection while `work` ran, as MongoDB's profiler saw them. */
export async function scansDuring(db: Db, work: () => Promise<unknown>): Promise<string[]> {
  await db.command({ profile: 2 });
  await work().finally(() => db.command({ profile: 0 }));
  const profile = db.collection<{ ns: string; command: object }>('system.profile');
  const scans = await profile.find({ planSummary: /COLLSCAN/ }).toArray();
  await profile.drop();
  return scans.map(({ ns, command }) => `${ns.slice(db.databaseName.length + 1)}: ${JSON.stringify(command)}`);
}
