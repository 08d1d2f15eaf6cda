import type { AnyBulkWriteOperation, ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';

/** How many productions a facet's list holds. Counting them for each request would grow with the site. */
export interface FacetCount {
  _id: string;
  count: number;
}

function add(facets: Set<string>, count: number): AnyBulkWriteOperation<FacetCount>[] {
  return [...facets].map((_id) => ({ updateOne: { filter: { _id }, update: { $inc: { count } }, upsert: true } }));
}

export async function countFacetChange(
  { facetCounts }: Deps,
  session: ClientSession,
  before: string[],
  after: string[],
): Promise<void> {
  const [had, has] = [new Set(before), new Set(after)];
  const changes = [...add(has.difference(had), 1), ...add(had.difference(has), -1)];
  if (changes.length > 0) await facetCounts.bulkWrite(changes, { session });
}

export async function countOf({ facetCounts }: Deps, facet: string): Promise<number> {
  return (await facetCounts.findOne({ _id: facet }))?.count ?? 0;
}
