import { MINUTE } from '@filmhold/service-kit/time';
import { LRUCache } from 'lru-cache';
import type { PublicReply, Source } from './public-reply.ts';

interface Entry extends Source {
  reply: Promise<PublicReply>;
}

export interface ReplyCache {
  /** Requests that miss at the same time share one read. `source` holds until the reply brings its own. */
  get: (key: string, source: Source, read: () => Promise<PublicReply>) => Promise<PublicReply>;
  drop: (key: string) => void;
  /** With null, it drops all of the service's replies. */
  forget: (service: string, tags: string[] | null) => void;
}

const ENTRY_OVERHEAD_BYTES = 1000;

export function createReplyCache(maxBytes: number): ReplyCache {
  // Changes evict. The age limit lets a new release's replies through, and frees what a crawler read once.
  const entries = new LRUCache<string, Entry>({ maxSize: maxBytes, ttl: 5 * MINUTE });
  setInterval(() => entries.purgeStale(), MINUTE).unref();

  function remember(key: string, entry: Entry): Entry {
    const size = ENTRY_OVERHEAD_BYTES + key.length;
    entries.set(key, entry, { size });
    const settle = (reply?: PublicReply): void => {
      // A change may have evicted it while it was being read.
      if (entries.peek(key) !== entry) return;
      if (reply?.source) entries.set(key, { ...reply.source, reply: entry.reply }, { size: size + reply.body.length });
      else entries.delete(key);
    };
    entry.reply.then(settle, () => settle());
    return entry;
  }

  return {
    get: (key, source, read) => (entries.get(key) ?? remember(key, { ...source, reply: read() })).reply,
    drop: (key) => void entries.delete(key),
    forget(service, tags) {
      const changed = tags && new Set([undefined, ...tags]);
      const stale: string[] = [];
      entries.forEach((entry, key) => {
        if ((entry.service ?? service) === service && (!changed || changed.has(entry.tag))) stale.push(key);
      });
      for (const key of stale) entries.delete(key);
    },
  };
}
