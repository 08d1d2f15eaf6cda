import { forbidden } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { loadManaged } from '../../postings/index.ts';
import { endOffers } from './end-offers.ts';
import { loadOffer } from './load-offer.ts';
import { makeOffers, offerLink, withinOfferLimits } from './make-offers.ts';
import { currentStatus, offerIsClosed, offerNotFound } from './offer.ts';

export const makeOffer: Route<Deps, 'POST /api/production/:id/offers'> = (deps, incoming) => {
  const { user, params, body, commit } = incoming;
  return withinOfferLimits(incoming, [body], () =>
    commit(async (transaction) => {
      const production = await loadManaged(deps, transaction, user, params.id);
      const [offer] = await makeOffers(deps, transaction, { user, production }, [body]);
      return offerLink(deps, offer);
    }),
  );
};

export const makeSeveralOffers: Route<Deps, 'POST /api/production/:id/offers/batch'> = (deps, incoming) => {
  const { user, params, body, commit } = incoming;
  return withinOfferLimits(incoming, body.offers, () =>
    commit(async (transaction) => {
      const production = await loadManaged(deps, transaction, user, params.id);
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

export const withdrawOffer: Route<Deps, 'DELETE /api/offers/:id'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const { offer, production, manages } = await loadOffer(deps, { id: params.id, user }, transaction.session);
    if (!manages) throw forbidden('Kun produktionens ansvarlige kan trække et tilbud tilbage.');
    const status = currentStatus(offer, deps.now());
    if (status !== 'open' && status !== 'withdrawn') throw offerIsClosed(status);
    await endOffers(deps, transaction, production, { _id: offer._id }, 'withdrawn');
    return { message: 'Tilbuddet er trukket tilbage.' };
  });
