import { publicChanges } from '@filmhold/contracts/common/standard-internal-calls';
import type { AskByShape } from '@filmhold/service-kit/peers';
import { SECOND } from '@filmhold/service-kit/time';
import type * as z from 'zod';

type Changes = z.infer<typeof publicChanges.reply>;

export interface ChangeWatch {
  isCurrent: () => boolean;
  /** Resolves to whether the service answered. Until it does, none of its cached replies can be trusted. */
  catchUp: () => Promise<boolean>;
  /** Makes the next read catch up first, so that a write shows at once through this replica. */
  noteWrite: () => void;
}

const TRUSTED_FOR_MS = SECOND;

/** Asks, rather than listens to events, so that replies stay fresh while the broker is down. */
export function watchChanges(service: string, ask: AskByShape, forget: (tags: Changes['tags']) => void): ChangeWatch {
  let known: Changes['now'] | undefined;
  let knownAt = Number.NEGATIVE_INFINITY;
  let writtenAt = Number.NEGATIVE_INFINITY;
  let asking: { since: number; answered: Promise<boolean> } | undefined;

  async function learn(since: number): Promise<boolean> {
    const latest = await ask(
      `${service}/public-changes`,
      publicChanges,
      { since: known },
      { timeoutMs: 2 * SECOND },
    ).catch(() => undefined);
    if (asking?.since === since) asking = undefined;
    if (latest && since > knownAt) {
      if (latest.tags?.length !== 0) forget(latest.tags);
      [known, knownAt] = [latest.now, since];
    }
    return latest !== undefined;
  }

  return {
    isCurrent: () => knownAt > writtenAt && performance.now() - knownAt < TRUSTED_FOR_MS,
    catchUp() {
      if (!asking || asking.since <= writtenAt) {
        const since = performance.now();
        asking = { since, answered: learn(since) };
      }
      return asking.answered;
    },
    noteWrite: () => void (writtenAt = performance.now()),
  };
}
