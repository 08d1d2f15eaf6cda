import type { Deps } from '../deps.ts';
import { batchedById } from '../shared/batched-reads.ts';
import { collection } from '../shared/collection.ts';

/**
 * The number of productions that match a facet is stored, because counting on each request gets slower as the site
 * grows.
 */
export interface FacetCount {
  _id: string;
  count: number;
}

export const facetCountsOf = collection<FacetCount>('facet_counts');

const findFacetCount = batchedById(facetCountsOf);

export async function countInFacet(deps: Deps, facet: string): Promise<number> {
  return (await findFacetCount(deps, facet))?.count ?? 0;
}
