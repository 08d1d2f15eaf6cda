import { callUrl } from '@filmhold/contracts/common/call-address';
import { type PageHead, pageReply } from '@filmhold/contracts/common/page-head';
import { digest } from '@filmhold/service-kit/digest';
import { requestSlice } from '@filmhold/service-kit/http/slice-client';
import type { Log } from '@filmhold/service-kit/process/log';
import type { HeadSource } from '@filmhold/web-kit/remote-manifest.ts';

export interface HeadReply {
  /** Null when there is no such page. */
  page: PageHead | null;
  url: string;
  digest: string;
}

/** Undefined when the head could not be read. */
export type ReadPageHead = (
  source: HeadSource,
  params: Record<string, string | undefined>,
  query: URLSearchParams,
) => Promise<HeadReply | undefined>;

/** Any other parameter, such as Facebook's `fbclid`, would only keep the gateway from caching the page and its head. */
export function knownQuery(names: string[], url: string): URLSearchParams {
  const typed = new URLSearchParams(/\?(.*)/.exec(url)?.[1]);
  return new URLSearchParams(names.map((name) => [name, typed.get(name) ?? '']).filter(([, value]) => value));
}

/** It asks as a visitor, so nothing personal can reach the HTML. It never rejects: a page works without its head. */
export function createHeadReader(gatewayUrl: string, timeoutMs: number, log: Log): ReadPageHead {
  // The gateway checks a document against this form of the head, so it caches only one.
  const headers = { 'accept-encoding': 'identity' };
  return async ({ path }, params, query) => {
    try {
      const address = callUrl(`GET ${path}`, params as Record<string, string>, Object.fromEntries(query));
      const { status, body } = await requestSlice(gatewayUrl, { path: address, headers, timeoutMs });
      if (status !== 200) throw new Error(`It answered ${status}`);
      const text = body.toString();
      return { page: pageReply.parse(JSON.parse(text)).page, url: address, digest: digest(text) };
    } catch (error) {
      log.warn({ path, err: error }, "could not read a page's head");
      return undefined;
    }
  };
}
