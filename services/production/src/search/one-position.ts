// A search is met by one position. The role, region, pay and dates pick among a production's openings, and each word
// must then be in the production's own text or in an opening that was picked. The list asks the database for this, and
// job alerts test one production in memory.
import type { Day } from '@filmhold/contracts/common/days';
import type { Run } from '@filmhold/contracts/production/day-lists';
import type { SearchFilters } from '@filmhold/contracts/production/inputs/search-filters';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Filter } from 'mongodb';
import { facetFor, type Opening, type StoredProduction, UNDATED } from '../postings/index.ts';
import {
  type Condition,
  isMetBy,
  parseSearch,
  rolesMeeting,
  rolesNamedIn,
  type Search,
  tokensMeeting,
} from '../text-search/index.ts';

type Where = Filter<StoredProduction>;
type Asked = Partial<SearchFilters> & { from?: Day | null; to?: Day | null };

const hasDates = ({ from, to }: Asked): boolean => Boolean(from || to);
const picksOpenings = (asked: Asked): boolean => Boolean(asked.role || asked.location || asked.paid || hasDates(asked));

/** A text that mentions a role has no pay, region or days, so with such a filter a role's name means the position. */
export function wordsOf(asked: Asked): Search {
  return parseSearch(asked.q ?? '', picksOpenings(asked));
}

/** Lists the role that was chosen, or else those that the words name. */
export function rolesAskedFor({ role }: Asked, words: Search): RoleId[] {
  return role ? [role] : rolesNamedIn(words);
}

function runBetween({ from, to }: Asked): { $elemMatch: Filter<Run> } {
  return { $elemMatch: { last: { $gte: from ?? '' }, first: { $lte: to ?? UNDATED } } };
}

function hasOpening(asked: Asked, also: Filter<Opening> = {}): Where {
  const { role, location, paid } = asked;
  const opening = {
    ...(role && { role }),
    ...(location && { locations: location }),
    ...(paid && { paid }),
    ...(hasDates(asked) && { runs: runBetween(asked) }),
  };
  return { openings: { $elemMatch: { ...opening, ...also } } };
}

/** MongoDB bounds the index by only one of the dates in a nested `$elemMatch`, so they are also given on their own. */
function dateFilter(asked: Asked): Where {
  return { 'openings.runs': runBetween(asked), ...hasOpening(asked) };
}

/** A facet joins a role to its region and pay, so without dates the index answers without reading a production. */
function hasOneOf(roles: RoleId[], asked: Asked): Where {
  const facets = { $in: roles.map((role) => facetFor({ ...asked, role })) };
  return { facets, ...(hasDates(asked) && hasOpening(asked, { role: { $in: roles } })) };
}

function wordFilter(word: Condition, asked: Asked): Where {
  const tokens = tokensMeeting(word);
  const roles = rolesMeeting(word).filter((role) => !asked.role || role === asked.role);
  return {
    $or: [
      { searchTokens: tokens },
      picksOpenings(asked) ? hasOpening(asked, { tokens }) : { 'openings.tokens': tokens },
      ...(roles.length > 0 ? [hasOneOf(roles, asked)] : []),
    ],
  };
}

/** Gives the filters that a production must pass, besides having the search's facet. */
export function filtersBeyondFacet(asked: Asked, words: Search): Where[] {
  return [...words.map((word) => wordFilter(word, asked)), ...(hasDates(asked) ? [dateFilter(asked)] : [])];
}

export interface Found {
  /** The open positions of these roles meet the search. */
  roles: RoleId[];
  /** The search asks for these positions in particular, and not for just any in the production. */
  singledOut: boolean;
}

/** Returns nothing if the list would not show the production for this search. */
export function positionsFoundBy(
  asked: Partial<SearchFilters>,
  { facets, searchTokens, openings = [] }: StoredProduction,
): Found | undefined {
  if (!facets.includes(facetFor(asked))) return undefined;
  const { role, location, paid } = asked;
  const picked = openings.filter(
    (opening) =>
      (!role || opening.role === role) &&
      (!location || opening.locations.includes(location)) &&
      (!paid || opening.paid),
  );
  const withWords = new Set<Opening>();
  for (const word of wordsOf(asked)) {
    const roles = rolesMeeting(word);
    const having = picked.filter((opening) => roles.includes(opening.role) || isMetBy(word, opening.tokens));
    const isInText = isMetBy(word, searchTokens);
    if (!isInText && having.length === 0) return undefined;
    // A word in the production's own text goes for all its positions, unless it is a role's name.
    if (!isInText || rolesNamedIn([word]).length > 0) for (const opening of having) withWords.add(opening);
  }
  const found = withWords.size > 0 ? [...withWords] : picked;
  return { roles: found.map((opening) => opening.role), singledOut: Boolean(role) || withWords.size > 0 };
}
