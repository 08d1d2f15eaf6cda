import { SITE_VERSION_PATH, type SiteVersion, siteVersion } from '@filmhold/contracts/gateway/page-cache';
import { requestJson } from '@filmhold/service-kit/http/slice-client';
import { SECOND } from '@filmhold/service-kit/time';

const TRUSTED_FOR_MS = SECOND;

/** Asks the shell at most once a second. Undefined from one that is down, or that does not let its pages be cached. */
export function watchSiteVersion(shellUrl: string): () => Promise<SiteVersion | undefined> {
  let latest = { askedAt: Number.NEGATIVE_INFINITY, answer: Promise.resolve<SiteVersion | undefined>(undefined) };

  function ask(): Promise<SiteVersion | undefined> {
    return requestJson(shellUrl, { path: SITE_VERSION_PATH, timeoutMs: SECOND })
      .then((reply) => siteVersion.parse(reply))
      .catch(() => undefined);
  }

  return () => {
    const now = performance.now();
    if (now - latest.askedAt >= TRUSTED_FOR_MS) latest = { askedAt: now, answer: ask() };
    return latest.answer;
  };
}
