import pLimit from 'p-limit';
import { overloaded } from '../refusal.ts';
import { SECOND } from '../time.ts';

/** A queue that began this recently is a burst, which is worth a long wait. One that lasts is overload. */
const BURST_MS = 2 * SECOND;
const MAX_WAIT_MS = { burst: 15 * SECOND, overload: 3 * SECOND };
/** Bounds the memory while no work has ended, and so no wait can be estimated. */
const MAX_WAITING = 1000;
const WEIGHT_OF_LATEST = 0.05;

export type CallQueue = <Result>(hasGone: () => boolean, work: () => Promise<Result>) => Promise<Result>;

/**
 * Runs a few requests at a time, in order. It refuses at once those that would wait too long, and skips those whose
 * caller has gone, so that all its time goes to replies that are read.
 */
export function createCallQueue(concurrency: number, now = (): number => performance.now()): CallQueue {
  const limit = pLimit(concurrency);
  let meanMs: number | undefined;
  let emptyAt = now();

  function hasRoom(): boolean {
    if (limit.pendingCount === 0) emptyAt = now();
    const expectedWaitMs = (limit.pendingCount * (meanMs ?? 0)) / concurrency;
    const maxWaitMs = MAX_WAIT_MS[now() - emptyAt < BURST_MS ? 'burst' : 'overload'];
    return expectedWaitMs <= maxWaitMs && limit.pendingCount < MAX_WAITING;
  }

  async function timed<Result>(work: () => Promise<Result>): Promise<Result> {
    const startedAt = now();
    try {
      return await work();
    } finally {
      const ms = now() - startedAt;
      meanMs = meanMs === undefined ? ms : meanMs + (ms - meanMs) * WEIGHT_OF_LATEST;
    }
  }

  return async (hasGone, work) => {
    if (!hasRoom()) throw overloaded();
    return limit(() => (hasGone() ? Promise.reject(overloaded()) : timed(work)));
  };
}
