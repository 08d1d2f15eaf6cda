import type { SearchFilters } from '@filmhold/contracts/production/inputs/search-filters';
import { isPaid } from '@filmhold/contracts/production/pay';
import { type RegionFilter, regionsFoundBy } from '@filmhold/contracts/production/regions';
import type { Posting, StoredPosition } from './production.ts';

const ANY = undefined;
const everyFilter = Object.keys(regionsFoundBy) as RegionFilter[];

/**
 * A facet is one combination of the list's filters, such as `klipper|Fyn||paid`. A production stores every facet that
 * it matches. So any list is one index scan, its total is one counter, and job alerts match by the same rule.
 */
export function facetFor({ role, location, type, paid }: Partial<Omit<SearchFilters, 'q'>>): string {
  return [role, location, type, paid ? 'paid' : ''].join('|');
}

function facetsOfPosition(posting: Posting, position: StoredPosition): string[] {
  const locations = everyFilter.filter(
    (filter) => position.remote || regionsFoundBy[filter].includes(posting.location),
  );
  return [ANY, position.role].flatMap((role) =>
    [ANY, ...locations].flatMap((location) =>
      [ANY, posting.productionType ?? ANY].flatMap((type) =>
        [false, isPaid(position.pay)].map((paid) => facetFor({ role, location, type, paid })),
      ),
    ),
  );
}

export function facetsOf(posting: Posting, positions: StoredPosition[]): string[] {
  return [...new Set(positions.flatMap((position) => facetsOfPosition(posting, position)))];
}
