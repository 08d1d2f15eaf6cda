import { MINUTE } from '@filmhold/service-kit/time';
import { LRUCache } from 'lru-cache';
import type { SharedReply } from './read-as-visitor.ts';

interface Entry {
  productionId: string | undefined;
  reply: Promise<SharedReply>;
}

export interface ReplyCache {
  /** Requests that miss at the same time share one read. */
  get: (url: string, productionId: string | undefined) => Promise<SharedReply>;
  /** Drops every list, and what is about these productions. With undefined, it drops everything. */
  forget: (productionIds: string[] | undefined) => void;
}

const ENTRY_OVERHEAD_BYTES = 500;

export function createReplyCache(maxBytes: number, read: (url: string) => Promise<SharedReply>): ReplyCache {
  // Changes evict. The age limit only lets a new release's replies through.
  const entries = new LRUCache<string, Entry>({ maxSize: maxBytes, ttl: 5 * MINUTE });

  function load(url: string, productionId: string | undefined): Entry {
    const entry = { productionId, reply: read(url) };
    const size = ENTRY_OVERHEAD_BYTES + url.length;
    entries.set(url, entry, { size });
    const settle = (reply?: SharedReply): void => {
      // A change may have evicted it while it was being read.
      if (entries.peek(url) !== entry) return;
      entries.delete(url);
      if (reply?.status === 200) entries.set(url, entry, { size: size + reply.body.length });
    };
    entry.reply.then(settle, () => settle());
    return entry;
  }

  return {
    get: (url, productionId) => (entries.get(url) ?? load(url, productionId)).reply,
    forget(productionIds) {
      if (!productionIds) return entries.clear();
      const changed = new Set([undefined, ...productionIds]);
      const stale: string[] = [];
      entries.forEach(({ productionId }, url) => void (changed.has(productionId) && stale.push(url)));
      for (const url of stale) entries.delete(url);
    },
  };
}
