import { unavailable } from '@filmhold/service-kit/refusal';
import pLimit from 'p-limit';
import { interrupted } from './refusals.ts';

const MOST_WAITING = 60;

export type Lane = <Result>(senderLeft: AbortSignal, work: () => Promise<Result>) => Promise<Result>;

/** Runs memory-hungry work one piece at a time, while the files of the others wait on disk. */
export function createLane(): Lane {
  const inTurn = pLimit(1);
  return async (senderLeft, work) => {
    if (inTurn.pendingCount >= MOST_WAITING) throw unavailable(new Error('Too many uploads are waiting'));
    return inTurn(() => (senderLeft.aborted ? Promise.reject(interrupted()) : work()));
  };
}
