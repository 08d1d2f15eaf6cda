import { randomUUID } from 'node:crypto';
import type { Db, Document } from 'mongodb';
import { digest } from '../digest.ts';
import { Refusal } from '../refusal.ts';
import { after, HOUR, MINUTE, SECOND } from '../time.ts';
import { createSettler, type LimitWindow, windowsOf } from './limit-windows.ts';

export interface Limit {
  name: string;
  max: number;
  windowMs: number;
  /** What was done too often. The refusal adds when to try again. */
  message: string;
}

/** A request's reserved place in a rate limit. It is either kept or released, whichever is called first. */
export interface Use {
  keep: () => Promise<void>;
  giveBack: () => Promise<void>;
}

/** Counted in MongoDB, so that a limit holds across replicas. */
export interface Limits {
  /** Reserves one place or several, or refuses with a 429. A reservation expires by itself if its process dies. */
  take: (limit: Limit, key: string, points?: number) => Promise<Use>;
  clear: (limit: Limit, key: string) => Promise<void>;
}

const HOLD_MS = 15 * SECOND;

const keyOf = ({ name }: Limit, key: string): string => `${name}:${digest(key)}`;

function tooOften(limit: Limit, waitMs: number): Refusal {
  const minutes = Math.ceil(waitMs / MINUTE);
  const wait = minutes <= 1 ? 'et minut' : minutes <= 90 ? `${minutes} minutter` : `${Math.ceil(waitMs / HOUR)} timer`;
  return new Refusal(429, 'too_often', `${limit.message} Prøv igen om ${wait}.`, {
    retryAfterSeconds: Math.max(1, Math.ceil(waitMs / SECOND)),
  });
}

/** One atomic update: begins a new window if the last is over, drops lapsed holds, and adds this one if there is room. */
function holdIfRoom({ max, windowMs }: Limit, id: string, points: number, now: Date): Document[] {
  const inWindow = (value: unknown, otherwise: unknown): Document => ({
    $cond: [{ $gt: ['$expire', now] }, value, otherwise],
  });
  const live = { $filter: { input: { $ifNull: ['$holds', []] }, cond: { $gt: ['$$this.until', now] } } };
  const hasRoom = { $lte: [{ $add: ['$points', { $sum: '$holds.points' }, points] }, max] };
  const added = { $concatArrays: ['$holds', [{ id, points, until: after(now, HOLD_MS) }]] };
  return [
    { $set: { points: inWindow('$points', 0), expire: inWindow('$expire', after(now, windowMs)), holds: live } },
    { $set: { holds: { $cond: [hasRoom, added, '$holds'] } } },
  ];
}

export function createLimits(db: Db): Limits {
  const windows = windowsOf(db);
  const settler = createSettler(windows, HOLD_MS);

  async function tryToHold(limit: Limit, key: string, id: string, points: number): Promise<LimitWindow> {
    try {
      const update = holdIfRoom(limit, id, points, new Date());
      return (await windows.findOneAndUpdate({ key }, update, {
        upsert: true,
        returnDocument: 'after',
      })) as LimitWindow;
    } catch (error) {
      // A frozen server carries the update out when it wakes.
      void settler.settle({ key, id, points: 0 });
      throw error;
    }
  }

  function heldUse(key: string, id: string, held: number): Use {
    function renew(): void {
      const until = after(new Date(), HOLD_MS);
      // Renewals that have queued up may land in any order.
      windows.updateOne({ key, 'holds.id': id }, { $max: { 'holds.$.until': until } }).catch(() => undefined);
    }
    const renewing = setInterval(renew, HOLD_MS / 3).unref();
    let settled: Promise<void> | undefined;
    function settle(points: number): Promise<void> {
      clearInterval(renewing);
      return (settled ??= settler.settle({ key, id, points }));
    }
    return { keep: () => settle(held), giveBack: () => settle(0) };
  }

  return {
    async take(limit, given, points = 1) {
      const [key, id] = [keyOf(limit, given), randomUUID()];
      const isHeld = ({ holds }: LimitWindow): boolean => holds.some((hold) => hold.id === id);
      let window = await tryToHold(limit, key, id, points);
      if (!isHeld(window) && window.points + points <= limit.max) {
        // The limit may be full only of reservations that this process has yet to release.
        await settler.catchUp(key);
        window = await tryToHold(limit, key, id, points);
      }
      if (isHeld(window)) return heldUse(key, id, points);
      throw tooOften(limit, window.expire.getTime() - Date.now());
    },
    async clear(limit, key) {
      await windows.deleteOne({ key: keyOf(limit, key) });
    },
  };
}
