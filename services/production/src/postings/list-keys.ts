import type { SearchFilters } from '@filmhold/contracts/production/inputs/search-filters';
import { isPaid } from '@filmhold/contracts/production/pay';
import { type RegionFilter, regionsFoundBy } from '@filmhold/contracts/production/regions';
import { namesOfRole, phrasesIn, regionNamesOf, roleToken, termsIn, tokensOf } from '../text-search/index.ts';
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

/** A position also counts as the roles that its title names, such as "2. AD" or "Runner/PA". */
function roleTokensOf({ role, title, pay }: StoredPosition): string[] {
  const titleWords = phrasesIn(title ?? '').flatMap((words) => words.map((word) => [word]));
  return [role, ...termsIn(titleWords).flatMap(({ roles }) => roles)].flatMap((named) =>
    [false, isPaid(pay)].map((paid) => roleToken(named, paid)),
  );
}

export function searchTokensOf(posting: Posting): string[] {
  const { title, description, company, productionType, town, location } = posting;
  const positions = openPositions(posting);
  const type = productionType === 'andet' ? null : productionType;
  return tokensOf({
    title,
    roleNames: positions.flatMap((position) => [position.title, ...namesOfRole(position.role)]),
    prose: [description, company, ...positions.map((position) => position.description)],
    labels: [type, town, ...regionNamesOf(location)],
    roleTokens: positions.flatMap(roleTokensOf),
  });
}
