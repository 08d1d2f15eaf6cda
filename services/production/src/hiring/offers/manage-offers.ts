import { forbidden } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { inManagersTurn } from '../../postings/index.ts';
import { endOffers } from '../life-cycle/end-offers.ts';
import { currentStatus, offerIsClosed, offerNotFound } from '../offer.ts';
import { inOffersTurn, loadOffer } from './load-offer.ts';
import { makeOffers, offerLink, withinOfferLimits } from './make-offers.ts';

export const makeOffer: Route<Deps, 'POST /api/production/:id/offers'> = (deps, incoming) => {
  const { user, body } = incoming;
  return withinOfferLimits(incoming, [body], () =>
    inManagersTurn(deps, incoming, async (transaction, production) => {
      const [offer] = await makeOffers(deps, transaction, { user, production }, [body]);
      return offerLink(deps, offer);
    }),
  );
};

export const makeSeveralOffers: Route<Deps, 'POST /api/production/:id/offers/batch'> = (deps, incoming) => {
  const { user, body } = incoming;
  return withinOfferLimits(incoming, body.offers, () =>
    inManagersTurn(deps, incoming, async (transaction, production) => {
      const offers = await makeOffers(deps, transaction, { user, production }, body.offers);
      return { offerIds: offers.map(({ _id }) => _id) };
    }),
  );
};

export const showOfferLink: Route<Deps, 'GET /api/offers/:id/link'> = async (deps, { user, params }) => {
  const { offer, manages } = await loadOffer(deps, { id: params.id, user });
  if (!manages) throw offerNotFound();
  return offerLink(deps, offer);
};

export const withdrawOffer: Route<Deps, 'DELETE /api/offers/:id'> = async (deps, { user, params, commit }) => {
  const { offer: seen, manages } = await loadOffer(deps, { id: params.id, user });
  if (!manages) throw forbidden('Kun produktionens ansvarlige kan trække et tilbud tilbage.');
  return inOffersTurn(deps, commit, seen, async (transaction, production, offer) => {
    const status = currentStatus(offer, deps.now());
    if (status !== 'open' && status !== 'withdrawn') throw offerIsClosed(status);
    await endOffers(deps, transaction, production, { _id: offer._id }, 'withdrawn');
    return { message: 'Tilbuddet er trukket tilbage.' };
  });
};
