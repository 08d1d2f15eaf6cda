import { randomInt } from 'node:crypto';
import type { ClientSession, Collection, Db } from 'mongodb';

export const TOMBSTONES = 'tombstones';
export const FENCES = 'erasure_fences';
export const ERASED_NAME = 'Ukendt bruger';

const LANES = 8;
let nextLane = randomInt(LANES);

function tombstonesOf(db: Db): Collection<{ _id: string }> {
  return db.collection(TOMBSTONES);
}

/**
 * A lock. Two transactions conflict only over a document that both write, so one that relies on a person existing writes
 * one of their fence documents, and their erasure writes them all. There are several, taken in turn, so that a
 * person's own writes seldom conflict.
 */
async function writeFence(db: Db, session: ClientSession, userId: string, lane: number): Promise<void> {
  await db
    .collection<{ _id: string; crossings: number }>(FENCES)
    .updateOne({ _id: `${userId.slice(-2)}-${lane}` }, { $inc: { crossings: 1 } }, { session, upsert: true });
}

/**
 * With a session, a "no" holds until the transaction commits: an erasure at the same time either comes first, and the
 * transaction runs again, or comes after and sees what it wrote.
 */
export async function isErased(db: Db, userId: string, session?: ClientSession): Promise<boolean> {
  if (await tombstonesOf(db).findOne({ _id: userId }, { session })) return true;
  if (session) await writeFence(db, session, userId, nextLane++ % LANES);
  return false;
}

export async function placeTombstone(db: Db, userId: string, session: ClientSession): Promise<void> {
  for (let lane = 0; lane < LANES; lane++) await writeFence(db, session, userId, lane);
  await tombstonesOf(db).replaceOne({ _id: userId }, {}, { session, upsert: true });
}
