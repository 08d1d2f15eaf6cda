import type { IncomingMessage } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { pageHeaders } from '@filmhold/contracts/gateway/page-cache';
import { digest } from '@filmhold/service-kit/digest';
import type { SliceReply } from '@filmhold/service-kit/http/slice-client';
import type { Directory } from '../directory/directory.ts';
import { cachedReadOf, urlWithOnly } from './cached-calls.ts';
import { accepts, type PublicReply, publicReply, type Source } from './public-reply.ts';
import { readAsVisitor } from './read-as-visitor.ts';
import type { ReplyCache } from './reply-cache.ts';
import type { ServiceReplies } from './service-replies.ts';
import { watchSiteVersion } from './watch-site-version.ts';

const KEPT_HEADERS = ['content-type', 'content-encoding', 'content-security-policy', 'cache-control', 'etag', 'vary'];
/** A service that hangs must not hold up the pages that do not need it. */
const CATCH_UP_TIMEOUT_MS = 200;

interface Parts {
  shellUrl: string;
  cache: ReplyCache;
  directory: Directory;
  services: Map<string, ServiceReplies>;
}

/** Undefined when the cache cannot be trusted. */
export type PageReplies = (request: IncomingMessage) => Promise<PublicReply | undefined>;

/** The shell's documents are the same for everyone. Each is kept for as long as the site's version and its head are. */
export function createPageReplies({ shellUrl, cache, directory, services }: Parts): PageReplies {
  const readSiteVersion = watchSiteVersion(shellUrl);

  async function areChangesKnown(): Promise<boolean> {
    const watches = new Set(
      directory.routes().cachedCalls.flatMap(({ service }) => services.get(service)?.changes ?? []),
    );
    const behind = [...watches].filter((changes) => !changes.isCurrent());
    if (behind.length === 0) return true;
    const caughtUp = Promise.all(behind.map((changes) => changes.catchUp())).then((all) => all.every(Boolean));
    return Promise.race([caughtUp, sleep(CATCH_UP_TIMEOUT_MS, false)]);
  }

  /** The shell may have got its head from another replica, so that is compared with the one that is current here. */
  async function sourceOf({ headers }: SliceReply, version: string): Promise<Source | undefined> {
    if (headers[pageHeaders.siteVersion] !== version) return undefined;
    const url = headers[pageHeaders.headUrl]?.toString();
    if (!url) return { service: 'shell' };
    const read = cachedReadOf({ method: 'GET', url, headers: {} }, directory.routes().cachedCalls);
    const head =
      read &&
      (await services
        .get(read.call.service)
        ?.get(read)
        .catch(() => undefined));
    // The document holds the head, which would otherwise take room in the cache twice.
    if (read) cache.drop(read.url);
    return head && digest(head.body.toString()) === headers[pageHeaders.headDigest] ? head.source : undefined;
  }

  return async (request) => {
    const site = await readSiteVersion();
    if (!site || !(await areChangesKnown())) return undefined;
    const url = urlWithOnly(request, site.query);
    const encoding = accepts(request, 'br') ? 'br' : accepts(request, 'gzip') ? 'gzip' : 'identity';
    return cache.get(`${site.version} ${encoding} ${url}`, {}, async () => {
      const document = await readAsVisitor(shellUrl, url, encoding);
      return publicReply(document, KEPT_HEADERS, await sourceOf(document, site.version));
    });
  };
}
