import { facetsOf } from '../listing/facets.ts';
import type { StoredPosition, StoredProduction } from '../productions/production.ts';
import { matchesSearch, parseSearch } from '../search/query.ts';
import type { StoredAlert } from './alert.ts';

/** Tells the alerts whose search finds these positions. A production that is not listed matches none. */
export function matcherFor(
  production: StoredProduction,
  positions: StoredPosition[],
): { facets: string[]; matches: (alert: StoredAlert) => boolean } {
  const facets = production.facets.length > 0 ? facetsOf(production, positions) : [];
  return {
    facets,
    matches: (alert) =>
      alert.facets.some((facet) => facets.includes(facet)) &&
      matchesSearch(parseSearch(alert.q ?? ''), production.searchTokens) &&
      !production.managers.some(({ userId }) => userId === alert.userId),
  };
}
