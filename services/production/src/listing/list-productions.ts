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
import { findMatches, type Matches } from './find-matches.ts';

type List = 'GET /api/productions';

export async function findProductions(
  deps: Deps,
  query: Query<List>,
  hasGone = (): boolean => false,
): Promise<Result<List>> {
  const facet = facetFor(query);
  const search = parseSearch(query.q ?? '', query.paid);
  if (search.length === 0)
    return pageOf(deps, query, { filter: { facets: facet }, total: await countInFacet(deps, facet) });
  return deps.queueSearch(hasGone, async () => pageOf(deps, query, await findMatches(deps, facet, search)));
}

async function pageOf(deps: Deps, query: Query<List>, { filter, total }: Matches): Promise<Result<List>> {
  const { found } = await findPage(deps.productions, filter, {
    sort: { listedAt: -1, _id: -1 },
    projection: WITHOUT_INDEX_FIELDS,
    page: query.page,
    limit: query.limit ?? pageSize.default,
    total,
  });
  return { productions: found.map((production) => summaryOf(deps, production)), total };
}

export const listProductions: Route<Deps, List> = (deps, { query, request, response }) => {
  response.setHeader(CHANGE_TAG_HEADER, encodeURIComponent(facetFor(query)));
  return findProductions(deps, query, () => request.socket.destroyed);
};
