import type { Collection, Db } from 'mongodb';
import { after, MINUTE } from '../time.ts';
import { HOLDS } from './collections.ts';

/** A backup that died holds nothing up for longer than this. */
const HOLD_MS = 10 * MINUTE;

const holdsOf = (db: Db): Collection<{ time?: string; until: Date }> => db.collection(HOLDS);
const extended = (): { until: Date } => ({ until: after(new Date(), HOLD_MS) });

/**
 * A snapshot covers the database alone. So ask this after recording that something outside it is to go, and leave it
 * for later if the answer is yes.
 */
export async function isBackupRunning(db: Db): Promise<boolean> {
  return (await holdsOf(db).findOne({ until: { $gt: new Date() } })) !== null;
}

/** Resolves to the cluster time from which the hold counts. */
export async function placeHold(db: Db): Promise<string> {
  await holdsOf(db).deleteMany({ until: { $lte: new Date() } });
  return db.client.withSession(async (session) => {
    const { insertedId } = await holdsOf(db).insertOne(extended(), { session });
    if (!session.operationTime) throw new Error('MongoDB gave no cluster time, so it is not a replica set');
    const time = `${session.operationTime.t}.${session.operationTime.i}`;
    await holdsOf(db).updateOne({ _id: insertedId }, { $set: { time } });
    return time;
  });
}

/** False if it has run out. */
export async function extendHold(db: Db, time: string): Promise<boolean> {
  return (await holdsOf(db).updateOne({ time, until: { $gt: new Date() } }, { $set: extended() })).matchedCount === 1;
}

export async function releaseHold(db: Db, time: string): Promise<void> {
  await holdsOf(db).deleteOne({ time });
}
