import { overloaded } from '@filmhold/service-kit/refusal';
import pLimit from 'p-limit';
import { interrupted } from './refusals.ts';

const MAX_WAITING = 60;

export type WorkQueue = <Result>(disconnected: AbortSignal, work: () => Promise<Result>) => Promise<Result>;

/** Runs memory-hungry jobs one at a time. A job is skipped if its client has disconnected while it waited. */
export function createWorkQueue(): WorkQueue {
  const oneAtATime = pLimit(1);
  return async (disconnected, work) => {
    if (oneAtATime.pendingCount >= MAX_WAITING) throw overloaded();
    return oneAtATime(() => (disconnected.aborted ? Promise.reject(interrupted()) : work()));
  };
}
