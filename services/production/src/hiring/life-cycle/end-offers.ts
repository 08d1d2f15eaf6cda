import type { EventData } from '@filmhold/contracts/events';
import { type OfferStatus, waitingStatuses } from '@filmhold/contracts/production/labels';
import type { Fact, Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';
import { emitRevised, notifyOfBooking } from '../notify-pages.ts';
import { expiredAt, mailTargetOf, offerEventData, offersOf, offerSubject, openAt, type StoredOffer } from '../offer.ts';
import { saveApplications } from './save-applications.ts';
import { applicationAfter } from './table.ts';

/** An offer is `replaced` by a hire, a decline or a new offer, and that tells its addressee. */
type Ending = 'declined' | 'expired' | 'withdrawn' | 'lost' | 'replaced';

export function answerEvent(
  production: StoredProduction,
  offer: StoredOffer,
  answer: EventData<'offer.answered'>['answer'],
): Fact<'offer.answered'> {
  const name = offer.name || (offer.email ?? '');
  const answered = { answer, name, userId: offer.answer?.byId ?? offer.userId, message: offer.answer?.message };
  return { subject: offerSubject(offer), data: { ...offerEventData(production, offer), ...answered } };
}

/** Gives these applications the terms of the offer that is still talked about, or ends the talk if there is none. */
async function endTalks(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  ids: string[],
): Promise<void> {
  const { session } = transaction;
  const talks = await applicationsOf(deps)
    .find({ _id: { $in: ids }, status: { $in: waitingStatuses } }, { session })
    .toArray();
  const open = await offersOf(deps)
    .find({ productionId: production._id, status: 'open', applicationId: { $in: ids } }, { session, sort: { _id: -1 } })
    .toArray();
  const steps = talks.map((before) => {
    const changed = { ...before, offeredTerms: open.find(({ applicationId }) => applicationId === before._id)?.terms };
    return { before, after: changed.offeredTerms ? changed : applicationAfter('endOffer', before, changed) };
  });
  await saveApplications(deps, transaction, production, steps);
  await emitRevised(transaction, production, ...ids);
}

/**
 * This is the one way in which an offer ends unaccepted. It ends the production's open offers that match the filter,
 * with the talks about them, and tells the other side.
 */
export async function endOffers(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  filter: Filter<StoredOffer>,
  ending: Ending,
): Promise<StoredOffer[]> {
  const { session, emitAll } = transaction;
  const open = ending === 'expired' ? expiredAt(deps.now()) : openAt(deps.now());
  const status: OfferStatus = ending === 'replaced' ? 'withdrawn' : ending;
  const offers = await offersOf(deps)
    .find({ ...filter, productionId: production._id, ...open }, { session })
    .map((offer) => ({ ...offer, status }))
    .toArray();
  if (offers.length === 0) return offers;

  await offersOf(deps).updateMany({ _id: { $in: offers.map(({ _id }) => _id) } }, { $set: { status } }, { session });
  const talkIds = offers.flatMap(({ applicationId }) => applicationId ?? []);
  if (talkIds.length > 0) await endTalks(deps, transaction, production, talkIds);

  if (ending === 'declined' || ending === 'expired') {
    await emitAll(
      'offer.answered',
      offers.map((offer) => answerEvent(production, offer, ending)),
    );
    return offers;
  }
  const facts = offers.flatMap((offer) => {
    const to = mailTargetOf(offer);
    return to
      ? { subject: offerSubject(offer), data: { ...offerEventData(production, offer), to, cause: ending } }
      : [];
  });
  await emitAll('offer.ended', facts);
  await notifyOfBooking(
    transaction,
    production,
    offers.map(({ userId }) => userId),
  );
  return offers;
}

/** Ends the offers for the positions that this save has closed or dropped. */
export async function endOffersOnClosing(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction | undefined,
  saved: StoredProduction,
): Promise<void> {
  for (const { role, closed } of previous?.positions ?? []) {
    const position = saved.positions.find((each) => each.role === role);
    const hasClosed = (saved.closed && !previous?.closed) || (position?.closed && !closed);
    if (!position || hasClosed) await endOffers(deps, transaction, saved, { role }, position ? 'lost' : 'withdrawn');
  }
}

/** Withdraws the production's open offers, and then deletes all of its offers. */
export async function removeOffers(deps: Deps, transaction: Transaction, production: StoredProduction): Promise<void> {
  await endOffers(deps, transaction, production, {}, 'withdrawn');
  await offersOf(deps).deleteMany({ productionId: production._id }, { session: transaction.session });
}
