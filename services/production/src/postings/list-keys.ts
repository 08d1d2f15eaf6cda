import type { Day } from '@filmhold/contracts/common/days';
import type { SearchFilters } from '@filmhold/contracts/production/inputs/search-filters';
import { isPaid } from '@filmhold/contracts/production/pay';
import { type RegionFilter, regionsFoundBy } from '@filmhold/contracts/production/regions';
import { positionTokensOf, regionNamesOf, tokensOf } from '../text-search/index.ts';
import type { Opening } from './derived-fields.ts';
import { nextDayIn, workRunsOf } from './plan.ts';
import type { Posting, StoredPosition } from './production.ts';
import { openPositions } from './status.ts';

const ANY = undefined;
const everyFilter = Object.keys(regionsFoundBy) as RegionFilter[];

/**
 * A facet is one combination of the list's filters, such as `klipper|Fyn||paid`. A production stores every facet that
 * it matches. So any list is one index scan, its total is one counter, and job alerts match by the same rule.
 */
export function facetFor({ role, location, type, paid }: Partial<Omit<SearchFilters, 'q'>>): string {
  return [role, location, type, paid ? 'paid' : ''].join('|');
}

function locationsOf({ location }: Posting, { remote }: StoredPosition): RegionFilter[] {
  return everyFilter.filter((filter) => remote || regionsFoundBy[filter].includes(location));
}

function facetsOfPosition(posting: Posting, position: StoredPosition): string[] {
  const locations = locationsOf(posting, position);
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

export function searchTokensOf({ title, description, company, productionType, town, location }: Posting): string[] {
  const type = productionType === 'andet' ? null : productionType;
  return tokensOf({ title, prose: [description, company], labels: [type, town, ...regionNamesOf(location)] });
}

export function openingsOf(posting: Posting, today: Day): Opening[] {
  return openPositions(posting).map((position) => {
    const runs = workRunsOf(posting, position);
    return {
      role: position.role,
      paid: isPaid(position.pay),
      locations: locationsOf(posting, position),
      tokens: positionTokensOf(position),
      runs,
      nextDay: nextDayIn(runs, today),
    };
  });
}
