import { callUrl } from '@filmhold/contracts/call-address';
import { type PageHead, pageReply } from '@filmhold/contracts/calls/page-heads';
import type { Log } from '@filmhold/service-kit/process/log';
import type { HeadSource } from '@filmhold/web-kit/remote-manifest.ts';

/** Null when there is no such page, and undefined when that is not known. */
export type ReadPageHead = (
  source: HeadSource,
  params: Record<string, string | undefined>,
  url: string,
) => Promise<PageHead | null | undefined>;

/** It asks as a visitor, so nothing personal can reach the HTML. It never rejects: a page works without its head. */
export function createHeadReader(gatewayUrl: string, timeoutMs: number, log: Log): ReadPageHead {
  return async ({ path, query }, params, url) => {
    const typed = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
    // Anything else, such as Facebook's `fbclid`, would only keep the gateway from caching the reply.
    const known = Object.fromEntries(query.map((name) => [name, typed.get(name)]));
    try {
      const address = gatewayUrl + callUrl(`GET ${path}`, params as Record<string, string>, known);
      const response = await fetch(address, { signal: AbortSignal.timeout(timeoutMs), redirect: 'error' });
      const text = await response.text();
      if (!response.ok) throw new Error(`It answered ${response.status}`);
      return pageReply.parse(JSON.parse(text)).page;
    } catch (error) {
      log.warn({ path, err: error }, "could not read a page's head");
      return undefined;
    }
  };
}
