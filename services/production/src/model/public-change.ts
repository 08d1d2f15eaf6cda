export const PUBLIC_VERSION_ID = 'version';

/**
 * The counter behind the change log that gateways poll to invalidate their caches. It is a single document, so that
 * versions follow commit order. A restore from backup gets a new `epoch`, which makes gateways clear their caches.
 */
export interface PublicVersion {
  _id: typeof PUBLIC_VERSION_ID;
  epoch: string;
  version: number;
}

/** An entry in the change log. Its tags are the production ids and facets whose cached replies are stale. */
export interface PublicChange {
  /** Its version. */
  _id: number;
  tags: string[];
  at: Date;
}

/** What a committed transaction has yet to do to the counters and the change log. */
export interface PendingChange {
  _id: string;
  tags: string[];
  /** What to add to each facet's count. */
  counts: [facet: string, delta: number][];
}
