import type { Body } from '@filmhold/contracts/calls';
import { type Identity, provenAddress } from '@filmhold/contracts/common/identity';
import { sameDays } from '@filmhold/contracts/production/terms';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  isBlockedFrom,
  managerOrOwner,
  productionEventData,
  type StoredProduction,
  subjectOf,
} from '../../postings/index.ts';
import { anySpellingOf } from '../../shared/address.ts';
import { applicationEventData, type StoredApplication } from '../application.ts';
import { answerEvent, endOffers } from '../life-cycle/end-offers.ts';
import { type Change, takeAction } from '../life-cycle/take-action.ts';
import { offersOf, type StoredOffer } from '../offer.ts';
import { makeHires } from '../terms/make-hires.ts';

export interface Answering {
  offer: StoredOffer;
  production: StoredProduction;
  body: Body<'POST /api/offers/:id/answer'>;
}

export async function declineOffer(
  deps: Deps,
  transaction: Transaction,
  { offer: { _id }, production, body }: Answering,
  byId: string | undefined,
): Promise<void> {
  const { session } = transaction;
  const isBlocked = byId && isBlockedFrom(production, byId, await loadBlocks(deps, [byId], session));
  if (body.message && !isBlocked) {
    await offersOf(deps).updateOne({ _id }, { $set: { answer: { message: body.message, byId } } }, { session });
  }
  await endOffers(deps, transaction, production, { _id }, 'declined');
}

/** Gives the user's application for the position with what their answer adds, or a new one if they have none. */
export function applicationFor(
  deps: Deps,
  { offer, production, body }: Answering,
  user: Identity,
  earlier: StoredApplication | null,
): StoredApplication {
  const key = { productionId: production._id, userId: user.id, role: offer.role };
  const blank = { _id: newId(), ...key, resumeLink: '', resumeFile: null, createdAt: deps.now() };
  return {
    ...blank,
    status: 'received',
    ...earlier,
    fname: user.fname,
    lname: user.lname,
    message: earlier?.message || body.message,
    contactinfo: body.contactinfo || (earlier?.contactinfo ?? ''),
    offeredTerms: offer.terms,
    madeByOffer: earlier ? earlier.madeByOffer : true,
    unseenBy: productionEventData(production).managerIds,
    updatedAt: deps.now(),
  };
}

/** An open offer always has a place, since `settlePlaces` ends those that lose theirs. */
export async function acceptOffer(
  deps: Deps,
  transaction: Transaction,
  { offer, production, body }: Answering,
  user: Identity,
  change: Change,
): Promise<void> {
  const { session, emitAll } = transaction;
  const { _id, role, terms, changedTerms, sender } = offer;
  const answer = body.message ? { message: body.message, byId: user.id } : undefined;
  const accepted = { ...offer, status: 'accepted', answer } as const;
  await offersOf(deps).replaceOne({ _id }, accepted, { session });
  // The table's rule finds the user's offers by their id. Only here is it known which address is theirs.
  await endOffers(
    deps,
    transaction,
    production,
    { role, email: anySpellingOf(provenAddress(user)), userId: { $exists: false } },
    'replaced',
  );

  const asksMove = (changedTerms && !sameDays(changedTerms.days, terms.days)) || undefined;
  const hiring = { ...change, terms, proposedTerms: changedTerms, asksMove };
  await makeHires(
    deps,
    transaction,
    production,
    { action: 'accept', decidedBy: managerOrOwner(production, sender.userId) },
    [hiring],
  );
  await emitAll('offer.answered', [answerEvent(production, accepted, 'accepted')]);
}

export async function talkAboutOffer(
  deps: Deps,
  transaction: Transaction,
  { offer, production, body }: Answering,
  { before, changed: application }: Change,
): Promise<void> {
  const { session, emit } = transaction;
  const changed = { ...application, decision: undefined, withdrawalMessage: undefined };
  await takeAction(deps, transaction, production, 'talk', [{ before, changed }]);
  await offersOf(deps).replaceOne({ _id: offer._id }, offer, { session });
  await emit('offer.discussed', subjectOf(production), {
    ...applicationEventData(production, application),
    offerId: offer._id,
    managers: production.managers,
    message: body.message || undefined,
  });
}
