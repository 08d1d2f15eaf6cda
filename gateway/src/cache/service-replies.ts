import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { CHANGE_TAG_HEADER } from '@filmhold/contracts/gateway/headers';
import type { SliceReply } from '@filmhold/service-kit/http/slice-client';
import type { AskByShape } from '@filmhold/service-kit/peers';
import type { CachedRead } from './cached-calls.ts';
import { type PublicReply, publicReply } from './public-reply.ts';
import { readAsVisitor } from './read-as-visitor.ts';
import type { ReplyCache } from './reply-cache.ts';
import { type ChangeWatch, watchChanges } from './watch-changes.ts';

/** One service's public replies, from the cache where that is known to be current. */
export interface ServiceReplies {
  changes: ChangeWatch;
  get: (read: CachedRead, mayCompress?: boolean) => Promise<PublicReply>;
}

const KEPT_HEADERS = ['content-type', 'content-encoding', 'cache-control', 'retry-after'];

async function compressed(reply: SliceReply): Promise<SliceReply> {
  if (!/json|xml|text/.test(reply.headers['content-type'] ?? '')) return reply;
  const headers = { ...reply.headers, 'content-encoding': 'gzip' };
  return { ...reply, headers, body: await promisify(gzip)(reply.body) };
}

export function createServiceReplies(
  [service, serviceUrl]: [string, string],
  cache: ReplyCache | undefined,
  ask: AskByShape,
): ServiceReplies {
  const changes = watchChanges(service, ask, (tags) => cache?.forget(service, tags));

  async function read(url: string, tag: string | undefined, compress: boolean): Promise<PublicReply> {
    const reply = await readAsVisitor(serviceUrl, url);
    const ownTag = reply.headers[CHANGE_TAG_HEADER]?.toString();
    // No cache further out would hear of a change.
    reply.headers['cache-control'] = 'no-store';
    const source = { service, tag: ownTag ? decodeURIComponent(ownTag) : tag };
    return publicReply(compress ? await compressed(reply) : reply, KEPT_HEADERS, source);
  }

  return {
    changes,
    async get({ url, tag }, mayCompress = false) {
      if (!cache || !(changes.isCurrent() || (await changes.catchUp()))) return read(url, tag, false);
      return cache.get(mayCompress ? `gzip ${url}` : url, { service, tag }, () => read(url, tag, mayCompress));
    },
  };
}
