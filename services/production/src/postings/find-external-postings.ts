import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { linkKey } from '../model/link-key.ts';
import { WITHOUT_INDEX_FIELDS } from '../model/production.ts';
import { summaryOf } from '../model/views/production-summary.ts';

export const findExternalPostings: Route<Deps, 'GET /api/admin/external-postings'> = async (deps, { query }) => {
  const { found, total } = await findPage(
    deps.productions,
    { originalLinkKey: query.originalLink ? linkKey(query.originalLink) : { $exists: true } },
    { sort: { createdAt: -1 }, projection: WITHOUT_INDEX_FIELDS, page: query.page, limit: MAX_PAGE_SIZE },
  );
  return { productions: found.map((production) => summaryOf(deps, production)), total };
};
