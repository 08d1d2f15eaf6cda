import type { Query } from '@filmhold/contracts/calls';
import { pageSize } from '@filmhold/contracts/limits';
import { CHANGE_TAG_HEADER } from '@filmhold/contracts/services';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Result, Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { facetFor } from '../model/facets.ts';
import { WITHOUT_INDEX_FIELDS } from '../model/production.ts';
import { parseSearch } from '../model/search-query.ts';
import { summaryOf } from '../model/views/production-summary.ts';
import { countInFacet } from '../store/facet-counts.ts';
import { findMatches } from './find-matches.ts';

export async function findProductions(
  deps: Deps,
  query: Query<'GET /api/productions'>,
): Promise<Result<'GET /api/productions'>> {
  const facet = facetFor(query);
  const search = parseSearch(query.q ?? '');
  const { filter, total } =
    search.length > 0 ? await findMatches(deps, facet, search) : { filter: {}, total: await countInFacet(deps, facet) };
  const { found } = await findPage(
    deps.productions,
    { facets: facet, ...filter },
    {
      sort: { listedAt: -1, _id: -1 },
      projection: WITHOUT_INDEX_FIELDS,
      page: query.page,
      limit: query.limit ?? pageSize.default,
      total,
    },
  );
  return { productions: found.map((production) => summaryOf(deps, production)), total };
}

export const listProductions: Route<Deps, 'GET /api/productions'> = (deps, { query, response }) => {
  response.setHeader(CHANGE_TAG_HEADER, encodeURIComponent(facetFor(query)));
  return findProductions(deps, query);
};
