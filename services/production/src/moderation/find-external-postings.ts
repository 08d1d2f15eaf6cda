import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { linkKey, readProductions, summaryOf, WITHOUT_INDEX_FIELDS } from '../postings/index.ts';

export const findExternalPostings: Route<Deps, 'GET /api/admin/external-postings'> = async (deps, { query }) => {
  const { found, total } = await findPage(
    readProductions(deps),
    { originalLinkKey: query.originalLink ? linkKey(query.originalLink) : { $exists: true } },
    { sort: { createdAt: -1 }, projection: WITHOUT_INDEX_FIELDS, page: query.page, limit: MAX_PAGE_SIZE },
  );
  return { productions: found.map((production) => summaryOf(deps, production)), total };
};
