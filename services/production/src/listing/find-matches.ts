import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { facetFor } from '../model/facets.ts';
import type { StoredProduction } from '../model/production.ts';
import { type Search, type Word, wordFilter } from '../model/search-query.ts';

type Ids = Set<string>;

export interface Matches {
  filter: Filter<StoredProduction>;
  total: number;
}

async function idsWhere({ productions }: Deps, filter: Filter<StoredProduction>): Promise<Ids> {
  const found = productions.aggregate<{ ids: string[] }>([
    { $match: filter },
    { $group: { _id: null, ids: { $push: '$_id' } } },
  ]);
  return new Set((await found.toArray())[0]?.ids);
}

/** Queries one part at a time, so that a long search uses one connection and stops once no ids are left. */
async function intersectIds<Part>(parts: Part[], idsOf: (part: Part) => Promise<Ids>): Promise<Ids> {
  let common: Ids | undefined;
  for (const part of parts) {
    const ids = await idsOf(part);
    common = common?.intersection(ids) ?? ids;
    if (common.size === 0) break;
  }
  return common ?? new Set();
}

async function idsWithPhrase(deps: Deps, spellings: Word[][]): Promise<Ids> {
  let ids: Ids = new Set();
  for (const words of spellings) ids = ids.union(await intersectIds(words, (word) => idsWhere(deps, wordFilter(word))));
  return ids;
}

/**
 * Runs one index-only query per condition, and intersects the ids here. Given two conditions at once, MongoDB would use
 * the index for one of them and read every candidate's tokens for the other, which takes up to ten times as long.
 */
export async function findMatches(deps: Deps, facet: string, search: Search): Promise<Matches> {
  // Only listed productions have tokens, so the unfiltered facet narrows nothing.
  const isFiltered = facet !== facetFor({});
  const [word, ...moreWords] = search.flat(2);
  if (word && moreWords.length === 0 && !isFiltered) {
    const filter = wordFilter(word);
    return { filter, total: await deps.productions.countDocuments(filter) };
  }
  let ids = await intersectIds(search, (spellings) => idsWithPhrase(deps, spellings));
  if (isFiltered && ids.size > 0) ids = ids.intersection(await idsWhere(deps, { facets: facet }));
  return { filter: { _id: { $in: [...ids] } }, total: ids.size };
}
