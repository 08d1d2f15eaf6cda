import { setTimeout as sleep } from 'node:timers/promises';
import type { Collection, Db } from 'mongodb';
import { isDatabaseDown } from '../database/errors.ts';
import { SECOND } from '../time.ts';

/** What one key has used of one limit, until `expire`. */
export interface LimitWindow {
  key: string;
  expire: Date;
  points: number;
  /** The requests under way. They count too, so that many at once cannot pass the limit. */
  holds: { id: string; points: number; until: Date }[];
}

export function windowsOf(db: Db): Collection<LimitWindow> {
  return db.collection('limits');
}

/** Ends a reservation: `points` is 0 unless the request counts against the limit. */
interface Settlement {
  key: string;
  id: string;
  points: number;
}

export interface Settler {
  /** Tries again while the database is down, until the hold has lapsed anyway. Never fails. */
  settle: (settlement: Settlement) => Promise<void>;
  /** Writes a key's pending settlements at once. */
  catchUp: (key: string) => Promise<unknown>;
}

export function createSettler(windows: Collection<LimitWindow>, holdMs: number): Settler {
  const pending = new Set<Settlement>();

  /** Safe to repeat, because it matches only while the reservation exists. */
  function write({ key, id, points }: Settlement): Promise<unknown> {
    return windows.updateOne({ key, 'holds.id': id }, { $pull: { holds: { id } }, $inc: { points } });
  }

  return {
    async settle(settlement) {
      pending.add(settlement);
      const lapsesAt = Date.now() + holdMs;
      while ((await write(settlement).then(() => false, isDatabaseDown)) && Date.now() < lapsesAt) {
        await sleep(SECOND, undefined, { ref: false });
      }
      pending.delete(settlement);
    },
    catchUp: (key) => Promise.all([...pending].filter((settlement) => settlement.key === key).map(write)),
  };
}
