import type { ServerResponse } from 'node:http';
import type { LiveUpdate } from '@filmhold/contracts/common/live';
import { SECOND } from '@filmhold/service-kit/time';

const MAX_UNREAD_BYTES = 64 * 1024;
/** So that the pages do not all refetch in the same instant. */
const REFETCH_SPREAD_MS = 3 * SECOND;

/** The open streams of this replica. */
export interface Streams {
  /** Keeps it until it closes. */
  add: (userId: string, stream: ServerResponse) => void;
  countOf: (userId: string) => number;
  count: () => number;
  tell: (update: LiveUpdate) => void;
  askAllToRefetch: (kinds: string[]) => void;
  /** Also ends any that is added later. Browsers reconnect, to another replica. */
  endAll: () => void;
}

/** A client that has stopped reading is cut off, and catches up when it reconnects. */
export function writeTo(stream: ServerResponse, text: string): void {
  if (stream.writableEnded || stream.destroyed) return;
  if (stream.writableLength > MAX_UNREAD_BYTES) stream.destroy();
  else stream.write(text);
}

const frameOf = (change: LiveUpdate['change']): string => `data: ${JSON.stringify(change)}\n\n`;

export function createStreams(): Streams {
  const byUser = new Map<string, Set<ServerResponse>>();
  const all = (): ServerResponse[] => [...byUser.values()].flatMap((own) => [...own]);
  let ended = false;

  return {
    add(userId, stream) {
      const own = byUser.get(userId) ?? new Set();
      byUser.set(userId, own.add(stream));
      stream.once('close', () => own.delete(stream) && own.size === 0 && byUser.delete(userId));
      if (ended) stream.end();
    },
    countOf: (userId) => byUser.get(userId)?.size ?? 0,
    count: () => all().length,
    tell({ userIds, change }) {
      for (const userId of new Set(userIds)) {
        for (const stream of byUser.get(userId) ?? []) writeTo(stream, frameOf(change));
      }
    },
    askAllToRefetch(kinds) {
      const frames = kinds.map((changed) => frameOf({ changed })).join('');
      for (const stream of all()) setTimeout(writeTo, Math.random() * REFETCH_SPREAD_MS, stream, frames).unref();
    },
    endAll() {
      ended = true;
      for (const stream of all()) stream.end();
    },
  };
}
