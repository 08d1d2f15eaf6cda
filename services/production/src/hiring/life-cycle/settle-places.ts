import type { Day } from '@filmhold/contracts/common/days';
import { daysIn, daysNotIn } from '@filmhold/contracts/production/day-lists';
import { hasPlaceFor } from '@filmhold/contracts/production/places';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../../deps.ts';
import { changeHiredCounts, managerOrOwner, type StoredProduction } from '../../postings/index.ts';
import { applicationsOf, type Hire, type Proposal } from '../application.ts';
import { offersOf, openAt, type StoredOffer } from '../offer.ts';
import { closeGaps, type Newcomer } from './close-gaps.ts';
import { endOffers } from './end-offers.ts';
import { daysFullForGood, loadPlaces, type Place, type Room, roomIn } from './places.ts';
import { proposeTerms } from './proposals.ts';

/** An open offer that can no longer be accepted is lost. */
async function loseOffers(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  rooms: Map<RoleId, Room>,
): Promise<void> {
  const open = await offersOf(deps)
    .find(
      { productionId: production._id, role: { $in: [...rooms.keys()] }, ...openAt(deps.now()) },
      { session: transaction.session },
    )
    .project<Pick<StoredOffer, '_id' | 'role' | 'terms'>>({ role: 1, 'terms.days': 1 })
    .toArray();
  const lost = open.filter(({ role, terms }) => {
    const room = rooms.get(role);
    return room && !hasPlaceFor(terms.days, room);
  });
  if (lost.length > 0)
    await endOffers(deps, transaction, production, { _id: { $in: lost.map(({ _id }) => _id) } }, 'lost');
}

/** No one is left with a question that they cannot say yes to: a proposal loses the days that others have taken. */
async function trimProposals(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  places: Place[],
): Promise<void> {
  const trimmed = new Map<string, Day[]>();
  for (const [role, crew] of Map.groupBy(places, (place) => place.role)) {
    if (crew.every(({ askedDays }) => !askedDays)) continue;
    const full = daysFullForGood(production, role, crew);
    for (const { _id, days, absence, askedDays = days } of crew) {
      const taken = daysIn(daysNotIn(askedDays, [...days, ...(absence?.days ?? [])]), full);
      if (taken.length > 0) trimmed.set(_id, daysNotIn(askedDays, taken));
    }
  }
  if (trimmed.size === 0) return;

  const hires = await applicationsOf(deps)
    .find<Hire & { proposal: Proposal }>({ _id: { $in: [...trimmed.keys()] } }, { session: transaction.session })
    .toArray();
  for (const hire of hires) {
    const terms = { ...hire.proposal.terms, days: trimmed.get(hire._id) ?? [] };
    const plannedDays = hire.proposal.asksMove ? daysIn(hire.plannedDays ?? [], terms.days) : hire.plannedDays;
    const request = { hire: { ...hire, plannedDays }, terms, asksMove: hire.proposal.asksMove };
    await proposeTerms(deps, transaction, production, managerOrOwner(production, hire.proposal.byId), [request]);
  }
}

/**
 * Call this under the production's lock, after any change of who works which days in these positions, or of their
 * `count`. It brings in step all that follows from that. `joined` has each person who came, and `left` the role of each who went.
 */
export async function settlePlaces(
  deps: Deps,
  transaction: Transaction,
  before: StoredProduction,
  roles: RoleId[],
  { joined = [], left = [] }: { joined?: Newcomer[]; left?: RoleId[] } = {},
): Promise<StoredProduction> {
  const places = await loadPlaces(deps, transaction.session, before._id, roles);
  const production = await changeHiredCounts(deps, transaction, before, {
    joined: joined.map(({ role }) => role),
    left,
  });
  const rooms = new Map([...new Set(roles)].map((role) => [role, roomIn(production, role, places)]));
  await loseOffers(deps, transaction, production, rooms);
  await trimProposals(deps, transaction, production, places);
  await closeGaps(deps, transaction, { production, places, rooms }, joined);
  return production;
}
