import type { Body } from '@filmhold/contracts/calls';
import type { Identity } from '@filmhold/contracts/common/identity';
import type { EventData } from '@filmhold/contracts/events';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { loadBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  isBlockedFrom,
  productionEventData,
  saveProduction,
  type StoredProduction,
  subjectOf,
} from '../../postings/index.ts';
import { applicationEventData, applicationsOf, type StoredApplication } from '../application.ts';
import { decisionChanges } from '../decisions.ts';
import { emitRevised } from '../notify-pages.ts';
import { makeHire } from '../terms/save-hires.ts';
import { endOffers } from './end-offers.ts';
import { offerEventData, offersOf, offersTo, offerSubject, type StoredOffer } from './offer.ts';

export interface Answering {
  offer: StoredOffer;
  production: StoredProduction;
  body: Body<'POST /api/offers/:id/answer'>;
}

export function emitAnswer(
  { emit }: Transaction,
  production: StoredProduction,
  offer: StoredOffer,
  answer: EventData<'offer.answered'>['answer'],
): Promise<void> {
  return emit('offer.answered', offerSubject(offer), {
    ...offerEventData(production, offer),
    answer,
    name: offer.name || (offer.email ?? ''),
    userId: offer.answer?.byId ?? offer.userId,
    message: offer.answer?.message,
  });
}

export async function declineOffer(
  deps: Deps,
  transaction: Transaction,
  { offer, production, body }: Answering,
  byId: string | undefined,
): Promise<void> {
  const { session } = transaction;
  const isBlocked = byId && isBlockedFrom(production, byId, await loadBlocks(deps, [byId], session));
  const answer = body.message && !isBlocked ? { message: body.message, byId } : undefined;
  const declined = { ...offer, status: 'declined', answer } as const;
  await offersOf(deps).replaceOne({ _id: offer._id }, declined, { session });
  // An application that exists only because the person wanted to talk must not go on waiting for an answer.
  const talk = { _id: offer.applicationId ?? '', madeByOffer: true as const, status: { $in: waitingStatuses } };
  if ((await applicationsOf(deps).deleteOne(talk, { session })).deletedCount > 0) {
    await emitRevised(transaction, production, talk._id);
  } else await applicationsOf(deps).updateOne({ _id: talk._id }, { $unset: { offeredTerms: true } }, { session });
  await emitAnswer(transaction, production, declined, 'declined');
}

/** Finds the user's application for the position, and stores a new one if they have none. */
export async function applicationFor(
  deps: Deps,
  transaction: Transaction,
  { offer, production, body }: Answering,
  user: Identity,
): Promise<StoredApplication> {
  const { session } = transaction;
  const key = { productionId: production._id, userId: user.id, role: offer.role };
  const earlier = await applicationsOf(deps).findOne(key, { session });
  const blank = { _id: newId(), ...key, resumeLink: '', resumeFile: null, createdAt: deps.now() };
  const application: StoredApplication = {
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
  if (!earlier) await applicationsOf(deps).insertOne(application, { session });
  return application;
}

export async function acceptOffer(
  deps: Deps,
  transaction: Transaction,
  { offer, production, body }: Answering,
  { user, application }: { user: Identity; application: StoredApplication },
): Promise<void> {
  const answer = body.message ? { message: body.message, byId: user.id } : undefined;
  const accepted = { ...offer, status: 'accepted', answer } as const;
  await offersOf(deps).replaceOne({ _id: offer._id }, accepted, { session: transaction.session });
  await endOffers(deps, transaction, production, { role: offer.role, ...offersTo(user) }, 'replaced');
  const decidedBy = production.managers.find(({ userId }) => userId === offer.sender.userId) ?? production.managers[0];
  const hiring = { terms: offer.terms, proposedTerms: offer.changedTerms, decidedBy };
  await makeHire(deps, transaction, production, application, hiring);
  await emitAnswer(transaction, production, accepted, 'accepted');
}

export async function talkAboutOffer(
  deps: Deps,
  transaction: Transaction,
  { offer, production: before, body }: Answering,
  application: StoredApplication,
): Promise<void> {
  const { session, emit } = transaction;
  // Writing the production forces a conflict with a concurrent close, which must see this application.
  const production = await saveProduction(deps, transaction, before, before);
  const isOver = application.status === 'declined' || application.status === 'withdrawn';
  const waiting = { ...decisionChanges(application, 'received', {}), withdrawalMessage: undefined };
  await applicationsOf(deps).replaceOne(
    { _id: application._id },
    { ...application, ...(isOver && waiting) },
    { session },
  );
  await offersOf(deps).replaceOne({ _id: offer._id }, offer, { session });
  await emit('offer.discussed', subjectOf(production), {
    ...applicationEventData(production, application),
    offerId: offer._id,
    managers: production.managers,
    message: body.message || undefined,
  });
}
