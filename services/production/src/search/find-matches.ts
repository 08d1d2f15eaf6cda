import type { Document, Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { facetFor, readProductions, type StoredProduction } from '../postings/index.ts';
import { countInFacet } from '../public-changes/index.ts';

type Where = Filter<StoredProduction>;

/** Up to this many productions are cheaper to read than the index entries of a common word. */
const FEW = 200;

export interface Matches {
  filter: Where;
  total: number;
}

/**
 * Finds the filter with the fewest matches, if one has few. Counting stops at `FEW`, so a common word costs no more
 * than a rare one.
 */
async function findRareFilter(deps: Deps, filters: Where[]): Promise<Where | undefined> {
  const [first = [], ...others] = filters.map((filter, index) => [
    { $match: filter },
    { $limit: FEW + 1 },
    { $group: { _id: index, count: { $sum: 1 } } },
  ]);
  const unions = others.map((pipeline) => ({ $unionWith: { coll: readProductions(deps).collectionName, pipeline } }));
  const counted = await readProductions(deps)
    .aggregate<{ _id: number; count: number }>([...first, ...unions])
    .toArray();
  const counts = filters.map((_, index) => counted.find(({ _id }) => _id === index)?.count ?? 0);
  const fewest = Math.min(...counts);
  return fewest <= FEW ? filters[counts.indexOf(fewest)] : undefined;
}

/** Reads the productions that the rare filter finds, and tests the other filters on them. */
function narrowDown(rare: Where, filters: Where[]): Document[] {
  // Without a stage between them, MongoDB would merge the two and might scan the index for a common word.
  return [{ $match: rare }, { $limit: Number.MAX_SAFE_INTEGER }, { $match: { $and: filters } }];
}

/**
 * Reads index entries only. Given all the filters at once, MongoDB would use the index for one and read every
 * candidate's tokens for the others, which takes up to ten times as long.
 */
function intersect(deps: Deps, [first = {}, ...others]: Where[]): Document[] {
  if (others.length === 0) return [{ $match: first }];
  const idsOf = (filter: Where): Document[] => [{ $match: filter }, { $group: { _id: null, ids: { $push: '$_id' } } }];
  return [
    ...idsOf(first),
    ...others.flatMap((filter) => [
      { $lookup: { from: readProductions(deps).collectionName, pipeline: idsOf(filter), as: 'other' } },
      { $project: { ids: { $setIntersection: ['$ids', { $first: '$other.ids' }] } } },
    ]),
    { $unwind: '$ids' },
    { $project: { _id: '$ids' } },
  ];
}

/** Counts a search's matches in the database, and gives the cheapest filter to fetch a page of them by. */
export async function findMatches(deps: Deps, facet: string, conditions: Where[]): Promise<Matches> {
  if (conditions.length === 0) return { filter: { facets: facet }, total: await countInFacet(deps, facet) };
  // Only listed productions have tokens and days, so the unfiltered facet narrows nothing.
  const filters = [...conditions, ...(facet === facetFor({}) ? [] : [{ facets: facet }])];
  const rare = filters.length > 1 ? await findRareFilter(deps, filters) : undefined;
  const [{ total, ids } = { total: 0, ids: [] }] = await readProductions(deps)
    .aggregate<{ total: number; ids: string[] }>([
      ...(rare ? narrowDown(rare, filters) : intersect(deps, filters)),
      { $group: { _id: null, total: { $sum: 1 }, ids: { $firstN: { input: '$_id', n: FEW } } } },
    ])
    .toArray();
  // Where matches are many, reading the list newest first soon fills a page.
  const filter = total <= FEW ? { _id: { $in: ids } } : { facets: facet, $and: conditions };
  return { filter, total };
}
