import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';

export const PUBLIC_VERSION_ID = 'version';

/**
 * Gateways poll this counter of the change log to evict their cached replies. It is a single document, so that versions
 * follow the order of commits. A restore from a backup gets a new `epoch`, which makes gateways clear their caches.
 */
export interface PublicVersion {
  _id: typeof PUBLIC_VERSION_ID;
  epoch: string;
  version: number;
}

export const publicVersionOf = collection<PublicVersion>('public_version');

/** An entry in the change log. Its tags are the production ids and facets whose cached replies are stale. */
export interface PublicChange {
  /** The id is the entry's version. */
  _id: number;
  tags: string[];
  at: Date;
}

export const publicChangesOf = collection<PublicChange>('public_changes');

const MAX_VERSIONS_BEHIND = 200;

/** Tells a gateway which cache tags have changed since it last asked. `tags: null` means: clear the whole cache. */
export const answerPublicChanges: InternalRoute<Deps, 'production/public-changes'> = async (deps, { since }) => {
  const { epoch = '', version = 0 } = (await publicVersionOf(deps).findOne({ _id: PUBLIC_VERSION_ID })) ?? {};
  const now = { epoch, version };
  if (since?.epoch !== epoch || version - since.version > MAX_VERSIONS_BEHIND) return { now, tags: null };
  if (since.version === version) return { now, tags: [] };
  const changes = await publicChangesOf(deps)
    .find({ _id: { $gt: since.version, $lte: version } })
    .toArray();
  const isComplete = changes.length === version - since.version;
  return { now, tags: isComplete ? [...new Set(changes.flatMap(({ tags }) => tags))] : null };
};
