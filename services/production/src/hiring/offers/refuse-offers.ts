import type { Addressed } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { addressId, isAddressee, isSecret, offerNotFound, offerRefusalsOf, offersOf, refusalIdsOf } from '../offer.ts';

const REFUSED = { message: 'Du får ikke flere tilbud på Filmhold.' };

export async function hasRefusedOffers(deps: Deps, user: Addressed): Promise<boolean> {
  return (await offerRefusalsOf(deps).findOne({ _id: { $in: refusalIdsOf(user) } })) !== null;
}

async function refuse(deps: Deps, { session }: Transaction, ids: string[]): Promise<void> {
  for (const _id of ids) await offerRefusalsOf(deps).replaceOne({ _id }, {}, { session, upsert: true });
}

export const chooseOffers: Route<Deps, 'PUT /api/offer-choice'> = (deps, { user, body, commit }) =>
  commit(async (transaction) => {
    const ids = refusalIdsOf(user);
    if (body.refusesOffers) await refuse(deps, transaction, ids);
    else await offerRefusalsOf(deps).deleteMany({ _id: { $in: ids } }, { session: transaction.session });
    return body.refusesOffers ? REFUSED : { message: 'Du kan få tilbud igen.' };
  });

export const refuseMoreOffers: Route<Deps, 'POST /api/offers/:id/refuse-more'> = (deps, incoming) =>
  incoming.commit(async (transaction) => {
    const { user, params, body } = incoming;
    const offer = await offersOf(deps).findOne({ _id: params.id }, { session: transaction.session });
    if (offer && user && isAddressee(offer, user)) await refuse(deps, transaction, refusalIdsOf(user));
    else if (offer && isSecret(offer.key, body.key)) {
      const ids = [offer.userId, offer.email && addressId(offer.email)].filter((id) => id !== undefined);
      await refuse(deps, transaction, ids);
    } else throw offerNotFound();
    return REFUSED;
  });
