import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { after, SECOND } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';

export interface LockDocument {
  _id: string;
  writes?: number;
  /** A transaction that is trying to get the whole lock says so in a document with this field. */
  wantedUntil?: Date;
}

export const locksOf = collection<LockDocument>('locks');

// This is a readers-writer lock on a production's applications and reports. Two transactions conflict only over a
// document that both write. So the holder of a share writes one of the lock's documents, and the holder of the whole
// lock writes them all. Productions whose ids end alike share a lock, which keeps the collection small.

const SHARES = 32;
const WANTED_FOR_MS = SECOND;
const POLL_MS = 50;

// The shares are taken in turn, so that one replica's transactions do not conflict with each other.
let nextShare = randomInt(SHARES);

const lockId = (productionId: string, part: number | 'wanted'): string => `${productionId.slice(-2)}-${part}`;

/** Call it before a transaction that will take a share. In a rush, the whole lock would otherwise never be free. */
export async function yieldToWholeLock(deps: Deps, productionId: string): Promise<void> {
  while (await locksOf(deps).findOne({ _id: lockId(productionId, 'wanted'), wantedUntil: { $gt: new Date() } })) {
    await sleep(POLL_MS);
  }
}

/** Take a share to add an application or a report. Many transactions can hold a share at once. */
export async function lockShare(deps: Deps, { session }: Transaction, productionId: string): Promise<void> {
  const _id = lockId(productionId, nextShare++ % SHARES);
  await locksOf(deps).updateOne({ _id }, { $inc: { writes: 1 } }, { session, upsert: true });
}

/**
 * Take the whole lock for a change that must see every application, such as a close. An application that is under way
 * conflicts with it, and is tried again.
 */
export async function lockWhole(deps: Deps, transaction: Transaction, productionId: string): Promise<void> {
  const wanted = { _id: lockId(productionId, 'wanted') };
  const writes = Array.from({ length: SHARES }, (_, share) => ({
    updateOne: { filter: { _id: lockId(productionId, share) }, update: { $inc: { writes: 1 } }, upsert: true },
  }));
  try {
    await locksOf(deps).bulkWrite(writes, { session: transaction.session });
  } catch (error) {
    // This write is outside the transaction, which has failed and will run again.
    await locksOf(deps).updateOne(
      wanted,
      { $set: { wantedUntil: after(new Date(), WANTED_FOR_MS) } },
      { upsert: true },
    );
    throw error;
  }
}
