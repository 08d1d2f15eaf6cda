import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import type { ExternalPosting } from '@filmhold/contracts/production/calls/takeover';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { linkKey, readProductions, type StoredProduction, summaryOf, WITHOUT_INDEX_FIELDS } from '../postings/index.ts';
import { hasLinkOut, type Takeover, takeoversOf } from './takeover.ts';

async function isOrWasExternal(deps: Deps): Promise<Filter<StoredProduction>> {
  const takenOverIds = await takeoversOf(deps).distinct('_id', { takenOverAt: { $exists: true } });
  return { $or: [{ originalLinkKey: { $exists: true } }, { _id: { $in: takenOverIds } }] };
}

function entryOf(deps: Deps, production: StoredProduction, takeover: Takeover | undefined): ExternalPosting {
  return {
    ...summaryOf(deps, production),
    hidden: production.ownerSuspended,
    linkExpiresAt: takeover && hasLinkOut(takeover, deps.now()) ? takeover.expiresAt.toISOString() : undefined,
    takenOver: takeover?.takenOverAt && { at: takeover.takenOverAt.toISOString(), owner: production.managers[0] },
  };
}

export const listExternalPostings: Route<Deps, 'GET /api/admin/external-postings'> = async (deps, { query }) => {
  const { originalLink, productionId, page } = query;
  const filter = originalLink ? { originalLinkKey: linkKey(originalLink) } : await isOrWasExternal(deps);
  const { found, total } = await findPage(
    readProductions(deps),
    { ...filter, ...(productionId && { _id: productionId }) },
    { sort: { createdAt: -1 }, projection: WITHOUT_INDEX_FIELDS, page, limit: MAX_PAGE_SIZE },
  );
  const takeovers = await takeoversOf(deps)
    .find({ _id: { $in: found.map(({ _id }) => _id) } })
    .toArray();
  const byId = new Map(takeovers.map((takeover) => [takeover._id, takeover]));
  return { productions: found.map((production) => entryOf(deps, production, byId.get(production._id))), total };
};
