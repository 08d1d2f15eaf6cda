import type { Query } from '@filmhold/contracts/calls';
import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { CHANGE_TAG_HEADER } from '@filmhold/contracts/gateway/headers';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Result, Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import {
  facetFor,
  readProductions,
  type StoredProduction,
  summaryOf,
  WITHOUT_INDEX_FIELDS,
} from '../postings/index.ts';
import { searchQueueOf } from '../text-search/index.ts';
import { findMatches } from './find-matches.ts';
import { filtersBeyondFacet, rolesAskedFor, wordsOf } from './one-position.ts';
import { readPage, readPageByDaysOf } from './read-page.ts';

type List = 'GET /api/productions';

export const endsBeforeItBegins = ({ from, to }: Query<List>): boolean => Boolean(from && to && to < from);

export async function findProductions(
  deps: Deps,
  query: Query<List>,
  hasGone = (): boolean => false,
): Promise<Result<List>> {
  if (endsBeforeItBegins(query)) throw invalid('Den sidste dag kan ikke ligge før den første.', 'to');
  const words = wordsOf(query);
  const filters = filtersBeyondFacet(query, words);
  const roles = rolesAskedFor(query, words);
  const isByRolesDays = query.sort === 'shoot' && roles.length > 0;

  async function find(): Promise<Result<List>> {
    const matches = await findMatches(deps, facetFor(query), filters);
    const found = await (isByRolesDays
      ? readPageByDaysOf(deps, matches, query, roles)
      : readPage(deps, matches, query));
    const productions = found.map((production) => summaryOf(deps, production));
    return { productions, total: matches.total, ...(roles.length > 0 && { askedFor: roles }) };
  }
  return filters.length > 0 || isByRolesDays ? searchQueueOf(deps)(hasGone, find) : find();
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
