import pLimit from 'p-limit';
import { overloaded } from '../refusal.ts';
import { SECOND } from '../time.ts';

/**
 * A queue's first seconds are a burst, which is worth a long wait. So are its first requests, since a busy machine takes
 * them in slowly. What comes after both is overload.
 */
const BURST = { ms: 2 * SECOND, requests: 200 };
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
  let began = { at: now(), requests: 0 };

  function hasRoom(): boolean {
    if (limit.pendingCount === 0) began = { at: now(), requests: 0 };
    began.requests++;
    const expectedWaitMs = (limit.pendingCount * (meanMs ?? 0)) / concurrency;
    const isBurst = now() - began.at < BURST.ms || began.requests <= BURST.requests;
    const maxWaitMs = MAX_WAIT_MS[isBurst ? 'burst' : 'overload'];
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
