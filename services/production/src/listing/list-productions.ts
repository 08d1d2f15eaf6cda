import { pageSize } from '@filmhold/contracts/limits';
import { CHANGE_TAG_HEADER } from '@filmhold/contracts/services';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { TO_SHOW } from '../productions/production.ts';
import { summaryOf } from '../productions/summary.ts';
import { parseSearch, searchFilter } from '../search/query.ts';
import { countOf } from './facet-counts.ts';
import { facetFor } from './facets.ts';

export const listProductions: Route<Deps, 'GET /api/productions'> = async (deps, { query, response }) => {
  const facet = facetFor(query);
  response.setHeader(CHANGE_TAG_HEADER, encodeURIComponent(facet));
  const search = parseSearch(query.q ?? '');
  const { found, total } = await findPage(
    deps.productions,
    { facets: facet, ...searchFilter(search) },
    {
      sort: { listedAt: -1, _id: -1 },
      projection: TO_SHOW,
      page: query.page,
      limit: query.limit ?? pageSize.default,
      total: search.length === 0 ? await countOf(deps, facet) : undefined,
    },
  );
  return { productions: found.map((production) => summaryOf(deps, production)), total };
};
