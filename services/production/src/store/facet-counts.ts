import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';

export async function updateFacetCounts(
  { facetCounts }: Pick<Deps, 'facetCounts'>,
  session: ClientSession,
  left: string[],
  entered: string[],
): Promise<void> {
  const changes = new Map<string, number>();
  for (const facet of left) changes.set(facet, (changes.get(facet) ?? 0) - 1);
  for (const facet of entered) changes.set(facet, (changes.get(facet) ?? 0) + 1);
  const writes = [...changes]
    .filter(([, count]) => count !== 0)
    .map(([_id, count]) => ({ updateOne: { filter: { _id }, update: { $inc: { count } }, upsert: true } }));
  if (writes.length > 0) await facetCounts.bulkWrite(writes, { session });
}

export async function countInFacet({ findFacetCount }: Deps, facet: string): Promise<number> {
  return (await findFacetCount(facet))?.count ?? 0;
}
