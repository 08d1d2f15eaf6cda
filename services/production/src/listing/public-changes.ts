import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { PUBLIC_VERSION_ID } from '../model/public-change.ts';

const MAX_VERSIONS_BEHIND = 200;

/** Tells a gateway which cache tags have changed since it last asked. `tags: null` means: clear the whole cache. */
export const answerPublicChanges: InternalRoute<Deps, 'production/public-changes'> = async (deps, { since }) => {
  const { epoch = '', version = 0 } = (await deps.publicVersion.findOne({ _id: PUBLIC_VERSION_ID })) ?? {};
  const now = { epoch, version };
  if (since?.epoch !== epoch || version - since.version > MAX_VERSIONS_BEHIND) return { now, tags: null };
  if (since.version === version) return { now, tags: [] };
  const changes = await deps.publicChanges.find({ _id: { $gt: since.version, $lte: version } }).toArray();
  const isComplete = changes.length === version - since.version;
  return { now, tags: isComplete ? [...new Set(changes.flatMap(({ tags }) => tags))] : null };
};
