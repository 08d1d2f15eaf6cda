import type { Query } from '@filmhold/contracts/calls';
import { pageSize } from '@filmhold/contracts/limits';
import { CHANGE_TAG_HEADER } from '@filmhold/contracts/services';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Result, Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { TO_SHOW } from '../productions/production.ts';
import { summaryOf } from '../productions/summary.ts';
import { parseSearch, type Search, searchFilter } from '../search/query.ts';
import { countOf } from './facet-counts.ts';
import { facetFor } from './facets.ts';

function totalOf(deps: Deps, facet: string, search: Search): Promise<number> {
  if (search.length === 0) return countOf(deps, facet);
  // Only listed productions have tokens. Without the facet, a word is counted in the index alone.
  const within = facet === facetFor({}) ? {} : { facets: facet };
  return deps.productions.countDocuments({ ...within, ...searchFilter(search) });
}

export async function findProductions(
  deps: Deps,
  query: Query<'GET /api/productions'>,
): Promise<Result<'GET /api/productions'>> {
  const facet = facetFor(query);
  const search = parseSearch(query.q ?? '');
  const { found, total } = await findPage(
    deps.productions,
    { facets: facet, ...searchFilter(search) },
    {
      sort: { listedAt: -1, _id: -1 },
      projection: TO_SHOW,
      page: query.page,
      limit: query.limit ?? pageSize.default,
      total: await totalOf(deps, facet, search),
    },
  );
  return { productions: found.map((production) => summaryOf(deps, production)), total };
}

export const listProductions: Route<Deps, 'GET /api/productions'> = (deps, { query, response }) => {
  response.setHeader(CHANGE_TAG_HEADER, encodeURIComponent(facetFor(query)));
  return findProductions(deps, query);
};
