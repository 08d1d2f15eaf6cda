import type { Deps } from '../deps.ts';

export async function countInFacet({ findFacetCount }: Deps, facet: string): Promise<number> {
  return (await findFacetCount(facet))?.count ?? 0;
}
