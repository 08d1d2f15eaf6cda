import type { Answer } from '@filmhold/contracts/questions';
import type { AskPeer } from '@filmhold/service-kit/peers';
import { SECOND } from '@filmhold/service-kit/time';

type Changes = Answer<'production/public-changes'>;

export interface ChangeWatch {
  isCurrent: () => boolean;
  /** Resolves to whether production answered. Until it does, nothing that is remembered can be trusted. */
  catchUp: () => Promise<boolean>;
  /** Makes the next read catch up first, so that a write shows at once through this replica. */
  noteWrite: () => void;
}

const TRUSTED_FOR_MS = SECOND;

/** Asks, rather than listens to events, so that replies stay fresh while the broker is down. */
export function watchChanges(ask: AskPeer, forget: (tags: Changes['tags']) => void): ChangeWatch {
  let known: Changes['now'] | undefined;
  let knownAt = Number.NEGATIVE_INFINITY;
  let writtenAt = Number.NEGATIVE_INFINITY;
  let asking: { since: number; answered: Promise<boolean> } | undefined;

  async function learn(since: number): Promise<boolean> {
    const latest = await ask('production/public-changes', { since: known }, { timeoutMs: 2 * SECOND }).catch(
      () => undefined,
    );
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
