import { SITE_VERSION_PATH, type SiteVersion, siteVersion } from '@filmhold/contracts/gateway/page-cache';
import { SECOND } from '@filmhold/service-kit/time';
import { createVisitorReader } from './read-as-visitor.ts';

const TRUSTED_FOR_MS = SECOND;

/** Asks the shell at most once a second. Undefined from one that is down, or that does not let its pages be cached. */
export function watchSiteVersion(shellUrl: string): () => Promise<SiteVersion | undefined> {
  const read = createVisitorReader(shellUrl, SECOND);
  let latest = { askedAt: Number.NEGATIVE_INFINITY, answer: Promise.resolve<SiteVersion | undefined>(undefined) };

  function ask(): Promise<SiteVersion | undefined> {
    return read(SITE_VERSION_PATH)
      .then(({ body }) => siteVersion.parse(JSON.parse(body.toString())))
      .catch(() => undefined);
  }

  return () => {
    const now = performance.now();
    if (now - latest.askedAt >= TRUSTED_FOR_MS) latest = { askedAt: now, answer: ask() };
    return latest.answer;
  };
}
