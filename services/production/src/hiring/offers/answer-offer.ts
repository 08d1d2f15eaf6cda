import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { addressUnproven, conflict, forbidden, invalid, notLoggedIn } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { isSuspended, loadBlocks, personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { inTurn, isBlockedFrom } from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';
import { endOffers } from '../life-cycle/end-offers.ts';
import { awaitsProof, currentStatus, expiredAt, mayTake, offerIsClosed, offersOf } from '../offer.ts';
import { acceptAsGuest } from './accept-as-guest.ts';
import { addresseeAccountOf } from './addressee.ts';
import { acceptOffer, type Answering, applicationFor, declineOffer, talkAboutOffer } from './answers.ts';
import { inOffersTurn, loadOffer } from './load-offer.ts';

const confirmations = {
  accept: 'Du er på holdet.',
  decline: 'Du har sagt nej tak, og produktionen får besked.',
  talk: 'Samtalen er åbnet. Tilbuddet gælder stadig.',
};

async function assertMayTake(
  deps: Deps,
  { session }: Transaction,
  { offer, production }: Answering,
  user: Identity,
): Promise<void> {
  if (awaitsProof(offer, user)) throw addressUnproven();
  if (!mayTake(offer, user)) throw forbidden('Tilbuddet er til en anden. Log ind med den profil, det er sendt til.');
  if (isBlockedFrom(production, user.id, await loadBlocks(deps, [user.id], session))) {
    throw forbidden('Du kan ikke tage imod tilbud fra denne produktion.', 'blocked');
  }
  if (await isSuspended(deps, session, user.id)) throw conflict('unreachable', 'Din profil er suspenderet.');
}

export const answerOffer: Route<Deps, 'POST /api/offers/:id/answer'> = async (deps, { user, params, body, commit }) => {
  const { answer, token } = body;
  const asGuest = !user && answer === 'accept' && body.name !== '';
  if (!user && !(token && (answer === 'decline' || asGuest))) throw notLoggedIn();
  const { offer: seen, manages } = await loadOffer(deps, { id: params.id, user, token });
  if (manages) throw invalid('Du står selv for produktionen og kan ikke svare på dens tilbud.');
  const authorId = !user && (asGuest || body.message) ? await addresseeAccountOf(deps, seen) : user?.id;

  return inOffersTurn(deps, commit, seen, async (transaction, production, offer) => {
    const answering = { offer, production, body };
    const status = currentStatus(offer, deps.now());
    const message = confirmations[answer];
    if (asGuest) return { message, ...(await acceptAsGuest(deps, transaction, answering, authorId)) };
    if (!user || answer === 'decline') {
      if (status === 'open') await declineOffer(deps, transaction, answering, authorId ?? offer.userId);
      else if (status !== 'declined') throw offerIsClosed(status);
      return { message };
    }

    await assertMayTake(deps, transaction, answering, user);
    const key = { productionId: production._id, userId: user.id, role: offer.role };
    const before = await applicationsOf(deps).findOne(key, { session: transaction.session });
    const isRepeat = answer === 'accept' ? status === 'accepted' && before?.status === 'hired' : status === 'open';
    if (isRepeat && before && before._id === offer.applicationId) return { message, applicationId: before._id };
    if (status !== 'open') throw offerIsClosed(status);

    const changed = applicationFor(deps, answering, user, before);
    const taken = { ...answering, offer: { ...offer, ...personOf(user), applicationId: changed._id } };
    if (answer === 'accept') await acceptOffer(deps, transaction, taken, user, { before, changed });
    else await talkAboutOffer(deps, transaction, taken, { before, changed });
    return { message, applicationId: changed._id };
  });
};

export async function expireOffers(deps: Deps): Promise<void> {
  for (const productionId of await offersOf(deps).distinct('productionId', expiredAt(deps.now()))) {
    await inTurn(deps, deps.transact, productionId, (transaction, production) =>
      endOffers(deps, transaction, production, {}, 'expired'),
    );
  }
}
