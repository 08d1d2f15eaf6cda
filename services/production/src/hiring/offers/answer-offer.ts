import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { addressUnproven, conflict, forbidden, invalid, notLoggedIn } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Filter } from 'mongodb';
import { isSuspended, loadBlocks, personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { isBlockedFrom, readProductions } from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';
import { addresseeAccountOf } from './addressee.ts';
import { acceptOffer, type Answering, applicationFor, declineOffer, emitAnswer, talkAboutOffer } from './answers.ts';
import { loadOffer } from './load-offer.ts';
import { awaitsProof, currentStatus, mayTake, offerIsClosed, offersOf, type StoredOffer } from './offer.ts';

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

async function isStored(deps: Deps, { session }: Transaction, _id: string | undefined): Promise<boolean> {
  return _id !== undefined && (await applicationsOf(deps).countDocuments({ _id }, { session })) > 0;
}

export const answerOffer: Route<Deps, 'POST /api/offers/:id/answer'> = async (deps, { user, params, body, commit }) => {
  const { answer, token } = body;
  if (!user && (answer !== 'decline' || !token)) throw notLoggedIn();
  const needsAuthor = !user && body.message;
  const authorId = needsAuthor
    ? await addresseeAccountOf(deps, (await loadOffer(deps, { id: params.id, user, token })).offer)
    : user?.id;

  return commit(async (transaction) => {
    const { offer, production, manages } = await loadOffer(deps, { id: params.id, user, token }, transaction.session);
    if (manages) throw invalid('Du står selv for produktionen og kan ikke svare på dens tilbud.');
    const answering = { offer, production, body };
    const status = currentStatus(offer, deps.now());
    const message = confirmations[answer];

    if (!user || answer === 'decline') {
      if (status === 'open') await declineOffer(deps, transaction, answering, authorId ?? offer.userId);
      else if (status !== 'declined') throw offerIsClosed(status);
      return { message };
    }
    await assertMayTake(deps, transaction, answering, user);
    const { applicationId } = offer;
    const isTalking = status === 'open' && (await isStored(deps, transaction, applicationId));
    if (answer === 'accept' ? status === 'accepted' : isTalking) return { message, applicationId };
    if (status !== 'open') throw offerIsClosed(status);

    const application = await applicationFor(deps, transaction, answering, user);
    const taken = { ...answering, offer: { ...offer, ...personOf(user), applicationId: application._id } };
    if (answer === 'accept') await acceptOffer(deps, transaction, taken, { user, application });
    else await talkAboutOffer(deps, transaction, taken, application);
    return { message, applicationId: application._id };
  });
};

function expireNext(deps: Deps, due: Filter<StoredOffer>): Promise<void> {
  return deps.transact(async (transaction) => {
    const { session } = transaction;
    const update = { $set: { status: 'expired' } } as const;
    const offer = await offersOf(deps).findOneAndUpdate(due, update, { session, returnDocument: 'after' });
    const production = offer && (await readProductions(deps).findOne({ _id: offer.productionId }, { session }));
    if (production) await emitAnswer(transaction, production, offer, 'expired');
  });
}

export async function expireOffers(deps: Deps): Promise<void> {
  const due = { status: 'open', expiresAt: { $lte: deps.now() } } as const;
  while (await offersOf(deps).findOne(due, { projection: { _id: 1 } })) await expireNext(deps, due);
}
