import type { Addressed } from '@filmhold/contracts/common/identity';
import type { Offer } from '@filmhold/contracts/production/calls/offers';
import type { Route } from '@filmhold/service-kit/route';
import type { Filter } from 'mongodb';
import { loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { findManaged, findProduction, hasAnyBlock } from '../../postings/index.ts';
import { awaitsProof, mailTargetOf, mayTake, offersOf, offersTo, type StoredOffer } from '../offer.ts';
import { addresseeAccountOf } from './addressee.ts';
import { loadOffer } from './load-offer.ts';
import { loadOfferContext, offerForManager, offerForReader } from './offer-view.ts';
import { hasRefusedOffers } from './refuse-offers.ts';

const NEWEST = { sort: { _id: -1 }, limit: 1000 } as const;

export const listProductionOffers: Route<Deps, 'GET /api/production/:id/offers'> = async (deps, { user, params }) => {
  const production = await findManaged(deps, user, params.id);
  const offers = await offersOf(deps).find({ productionId: production._id }, NEWEST).toArray();
  const context = await loadOfferContext(deps, production, offers, await loadBlocks(deps, [user.id]));
  return { offers: offers.map((offer) => offerForManager(context, offer, user.id)) };
};

/** Lists the offers to a user. It leaves out those that were never sent, and those behind a block or a suspension. */
export async function offersFor(deps: Deps, user: Addressed, filter: Filter<StoredOffer> = {}): Promise<Offer[]> {
  const [stored, isBlocked] = await Promise.all([
    offersOf(deps)
      .find({ ...offersTo(user), ...filter }, NEWEST)
      .toArray(),
    loadBlocks(deps, [user.id]),
  ]);
  const offers = await Promise.all(
    stored.filter(mailTargetOf).map(async (offer) => {
      const production = await findProduction(deps, offer.productionId);
      if (!production || production.ownerSuspended) return [];
      return offerForReader(await loadOfferContext(deps, production, [offer], isBlocked), offer, user.id);
    }),
  );
  return offers.flat().filter(({ blocked }) => !blocked);
}

export const listOwnOffers: Route<Deps, 'GET /api/offers'> = async (deps, { user }) => {
  const [offers, refusesOffers] = await Promise.all([offersFor(deps, user), hasRefusedOffers(deps, user)]);
  return { offers, refusesOffers };
};

export const showOffer: Route<Deps, 'GET /api/offers/:id'> = async (deps, { user, params, query }) => {
  const { offer, production, manages } = await loadOffer(deps, { id: params.id, user, token: query.token });
  const readerId =
    user?.id ??
    offer.userId ??
    ((await hasAnyBlock(deps, production)) ? await addresseeAccountOf(deps, offer) : undefined);
  const context = await loadOfferContext(deps, production, [offer], await loadBlocks(deps, readerId ? [readerId] : []));
  const { description } = production;
  if (user && manages) return { offer: offerForManager(context, offer, user.id), description, reader: 'manager' };
  const shown = offerForReader(context, offer, readerId);
  const needsProof = (user && awaitsProof(offer, user)) || undefined;
  const reader = user ? (mayTake(offer, user) || needsProof ? 'addressee' : 'other') : 'visitor';
  const takesGuest = (!user && !offer.userId) || undefined;
  return { offer: shown, description: shown.blocked ? '' : description, reader, needsProof, takesGuest };
};
