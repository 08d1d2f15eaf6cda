import { facetsOf, type StoredPosition, type StoredProduction } from '../postings/index.ts';
import { matchesSearch, parseSearch } from '../text-search/index.ts';
import type { StoredAlert } from './alert.ts';

/**
 * Returns the facets to look up alerts by, and a test of whether an alert matches these positions. A production that is
 * not listed matches no alert.
 */
export function matcherFor(
  production: StoredProduction,
  positions: StoredPosition[],
): { facets: string[]; matches: (alert: StoredAlert) => boolean } {
  const facets = production.facets.length > 0 ? facetsOf(production, positions) : [];
  return {
    facets,
    matches: (alert) =>
      alert.facets.some((facet) => facets.includes(facet)) &&
      matchesSearch(parseSearch(alert.q ?? '', alert.paidOnly), production.searchTokens) &&
      !production.managers.some(({ userId }) => userId === alert.userId),
  };
}
