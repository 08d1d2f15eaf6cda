import { fullDays, hasPlaceFor } from '@filmhold/contracts/production/places';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { loadPlaces } from '../life-cycle/places.ts';
import { offersOf, openAt, type StoredOffer } from '../offer.ts';

/**
 * Finds the open offers that could lose their place to another open offer: on one of their days, or in the position as a
 * whole if they have no days.
 */
export async function findContested(
  deps: Deps,
  production: StoredProduction,
  offers: StoredOffer[],
  session?: ClientSession,
): Promise<Set<string>> {
  const roles = [...new Set(offers.filter(({ status }) => status === 'open').map(({ role }) => role))];
  if (roles.length === 0) return new Set();
  const open = await offersOf(deps)
    .find({ productionId: production._id, role: { $in: roles }, ...openAt(deps.now()) }, { session })
    .project<Pick<StoredOffer, '_id' | 'role' | 'terms'>>({ role: 1, 'terms.days': 1 })
    .map(({ _id, role, terms }) => ({ _id, role, days: terms.days }))
    .toArray();
  const everyone = [...open, ...(await loadPlaces(deps, session, production._id, roles))];

  const contested = production.positions.flatMap(({ role, count }) => {
    const crew = everyone.filter((each) => each.role === role).map(({ days }) => days);
    const overbooked = { filled: crew.length > count, full: fullDays(count + 1, crew) };
    return open.filter((offer) => offer.role === role && !hasPlaceFor(offer.days, overbooked));
  });
  return new Set(contested.map(({ _id }) => _id));
}
