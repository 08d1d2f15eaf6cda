import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from 'mongodb';
import { after, SECOND } from '../time.ts';
import { newId } from './connect.ts';
import { isDuplicateKey } from './errors.ts';

export const MIGRATION_LOCK = 'migration_lock';

/** If the holder dies, another replica takes the lock after this long. */
const LEASE_MS = 15 * SECOND;
const POLL_MS = 200;

/** Waits until no other replica is migrating the database. */
export async function lockMigrations(db: Db): Promise<AsyncDisposable> {
  const locks = db.collection<{ _id: 'lock'; holder: string; until: Date }>(MIGRATION_LOCK);
  const holder = newId();
  const lease = (): object => ({ $set: { holder, until: after(new Date(), LEASE_MS) } });
  for (;;) {
    try {
      await locks.updateOne({ _id: 'lock', until: { $lt: new Date() } }, lease(), { upsert: true });
      break;
    } catch (error) {
      if (!isDuplicateKey(error)) throw error;
      await sleep(POLL_MS);
    }
  }
  // If a renewal fails, the next one comes well before the lease ends.
  const renewal = setInterval(() => void locks.updateOne({ holder }, lease()).catch(() => undefined), LEASE_MS / 5);
  return {
    async [Symbol.asyncDispose]() {
      clearInterval(renewal);
      await locks.deleteOne({ holder });
    },
  };
}
