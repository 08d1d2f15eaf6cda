import { setTimeout as sleep } from 'node:timers/promises';
import { randomInt } from 'node:crypto';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { after, SECOND } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';

// A readers-writer lock on what hangs on a production. Two transactions conflict only over a document that both write,
// so each holder of a share writes one of the lock's documents, and a holder of the whole writes them all. Productions
// whose ids end alike share a lock, which keeps the collection small.

const SHARES = 32;
const WANTED_FOR_MS = SECOND;
const POLL_MS = 50;

// Taken in turn, so that one replica's transactions do not conflict with each other.
let nextShare = randomInt(SHARES);

const lockId = (productionId: string, part: number | 'wanted'): string => `${productionId.slice(-2)}-${part}`;

/** Call it before a transaction that will take a share. In a rush, the whole lock would otherwise never be free. */
export async function yieldToWholeLock({ locks }: Deps, productionId: string): Promise<void> {
  while (await locks.findOne({ _id: lockId(productionId, 'wanted'), wantedUntil: { $gt: new Date() } })) {
    await sleep(POLL_MS);
  }
}

/** For adding an application or a report. Many can hold a share at once. */
export async function lockShare({ locks }: Deps, { session }: Transaction, productionId: string): Promise<void> {
  const _id = lockId(productionId, nextShare++ % SHARES);
  await locks.updateOne({ _id }, { $inc: { writes: 1 } }, { session, upsert: true });
}

/** For a change that must see every application, such as a close. One that is under way runs again, and sees it. */
export async function lockWhole({ locks }: Deps, transaction: Transaction, productionId: string): Promise<void> {
  const wanted = { _id: lockId(productionId, 'wanted') };
  const writes = Array.from({ length: SHARES }, (_, share) => ({
    updateOne: { filter: { _id: lockId(productionId, share) }, update: { $inc: { writes: 1 } }, upsert: true },
  }));
  try {
    await locks.bulkWrite(writes, { session: transaction.session });
  } catch (error) {
    // Outside the transaction, which has failed and will run again.
    await locks.updateOne(wanted, { $set: { wantedUntil: after(new Date(), WANTED_FOR_MS) } }, { upsert: true });
    throw error;
  }
}
