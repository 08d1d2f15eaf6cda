import { MINUTE } from '@filmhold/service-kit/time';
import { LRUCache } from 'lru-cache';
import type { SharedReply } from './read-as-visitor.ts';

interface Entry {
  /** The change that makes it stale. Without a tag, any change does. */
  tag: string | undefined;
  reply: Promise<SharedReply>;
}

export interface ReplyCache {
  /** Requests that miss at the same time share one read. The reply may bring a tag of its own. */
  get: (key: string, tag: string | undefined, read: () => Promise<SharedReply>) => Promise<SharedReply>;
  /** With null, it drops everything. */
  forget: (tags: string[] | null) => void;
}

const ENTRY_OVERHEAD_BYTES = 1000;

export function createReplyCache(maxBytes: number): ReplyCache {
  // Changes evict. The age limit only lets a new release's replies through.
  const entries = new LRUCache<string, Entry>({ maxSize: maxBytes, ttl: 5 * MINUTE });

  function remember(key: string, entry: Entry): Entry {
    const size = ENTRY_OVERHEAD_BYTES + key.length;
    entries.set(key, entry, { size });
    const settle = (reply?: SharedReply): void => {
      // A change may have evicted it while it was being read.
      if (entries.peek(key) !== entry) return;
      if (reply?.status !== 200) entries.delete(key);
      else entries.set(key, { ...entry, tag: reply.tag ?? entry.tag }, { size: size + reply.body.length });
    };
    entry.reply.then(settle, () => settle());
    return entry;
  }

  return {
    get: (key, tag, read) => (entries.get(key) ?? remember(key, { tag, reply: read() })).reply,
    forget(tags) {
      if (!tags) return entries.clear();
      const changed = new Set([undefined, ...tags]);
      const stale: string[] = [];
      entries.forEach(({ tag }, key) => {
        if (changed.has(tag)) stale.push(key);
      });
      for (const key of stale) entries.delete(key);
    },
  };
}
