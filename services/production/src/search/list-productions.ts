import type { Query } from '@filmhold/contracts/calls';
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { CHANGE_TAG_HEADER } from '@filmhold/contracts/gateway/headers';
import * as pageSize from '@filmhold/contracts/production/page-size';
import { findPage } from '@filmhold/service-kit/database/find-page';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Result, Route } from '@filmhold/service-kit/route';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import {
  facetFor,
  readProductions,
  type StoredProduction,
  summaryOf,
  UNDATED,
  WITHOUT_INDEX_FIELDS,
} from '../postings/index.ts';
import { countInFacet } from '../public-changes/index.ts';
import { conditionFilter, parseSearch, searchQueueOf } from '../text-search/index.ts';
import { findMatches, type Matches } from './find-matches.ts';

type List = 'GET /api/productions';

const NEWEST = { listedAt: -1, _id: -1 } as const;

export const endsBeforeItBegins = ({ from, to }: Query<List>): boolean => Boolean(from && to && to < from);

/** With a role, it is that position which must have a day between the two. */
function dateFilters(query: Query<List>): Filter<StoredProduction>[] {
  const { from, to, role } = query;
  if (!from && !to) return [];
  if (endsBeforeItBegins(query)) throw invalid('Den sidste dag kan ikke ligge før den første.', 'to');
  const run = { last: { $gte: from ?? '' }, first: { $lte: to ?? UNDATED }, ...(role && { roles: role }) };
  return [{ openRuns: { $elemMatch: run } }];
}

export async function findProductions(
  deps: Deps,
  query: Query<List>,
  hasGone = (): boolean => false,
): Promise<Result<List>> {
  const facet = facetFor(query);
  const conditions = [...parseSearch(query.q ?? '', query.paid).map(conditionFilter), ...dateFilters(query)];
  if (conditions.length === 0)
    return pageOf(deps, query, { filter: { facets: facet }, total: await countInFacet(deps, facet) });
  return searchQueueOf(deps)(hasGone, async () => pageOf(deps, query, await findMatches(deps, facet, conditions)));
}

async function pageOf(deps: Deps, query: Query<List>, { filter, total }: Matches): Promise<Result<List>> {
  const { found } = await findPage(readProductions(deps), filter, {
    sort: query.sort === 'shoot' ? { nextWorkDay: 1, ...NEWEST } : NEWEST,
    projection: WITHOUT_INDEX_FIELDS,
    page: query.page,
    limit: query.limit ?? pageSize.productions,
    total,
  });
  return { productions: found.map((production) => summaryOf(deps, production)), total };
}

export const listProductions: Route<Deps, List> = (deps, { query, request, response }) => {
  response.setHeader(CHANGE_TAG_HEADER, encodeURIComponent(facetFor(query)));
  return findProductions(deps, query, () => request.socket.destroyed);
};

export async function findFeatured(deps: Deps): Promise<Result<'GET /api/featured-productions'>> {
  const featured = await readProductions(deps)
    .find({ featuredAt: { $exists: true }, endedAt: { $exists: false }, hidden: false })
    .project<StoredProduction>(WITHOUT_INDEX_FIELDS)
    .sort({ featuredAt: -1 })
    .limit(MAX_PAGE_SIZE)
    .toArray();
  return { productions: featured.map((production) => summaryOf(deps, production)) };
}
