import type { EventData } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Deps } from '../../deps.ts';
import { type StoredProduction, takesOffers } from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';
import { notifyOfBooking } from '../notify-pages.ts';
import { mailTargetOf, offerEventData, offersOf, offerSubject, openAt, type StoredOffer } from './offer.ts';

/** Ends the production's open offers that match the filter, and tells their addressees. */
export async function endOffers(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  filter: Filter<StoredOffer>,
  cause: EventData<'offer.ended'>['cause'],
): Promise<void> {
  const { session } = transaction;
  const open = { ...filter, productionId: production._id, ...openAt(deps.now()) };
  const offers = await offersOf(deps).find(open, { session }).toArray();
  if (offers.length === 0) return;
  const status = cause === 'lost' ? 'lost' : 'withdrawn';
  await offersOf(deps).updateMany({ _id: { $in: offers.map(({ _id }) => _id) } }, { $set: { status } }, { session });
  const talks = { _id: { $in: offers.flatMap(({ applicationId }) => applicationId ?? []) } };
  await applicationsOf(deps).updateMany(talks, { $unset: { offeredTerms: true } }, { session });
  const facts = offers.flatMap((offer) => {
    const to = mailTargetOf(offer);
    const subject = offerSubject({ ...offer, status });
    return to ? { subject, data: { ...offerEventData(production, offer), to, cause } } : [];
  });
  await transaction.emitAll('offer.ended', facts);
  await notifyOfBooking(
    transaction,
    production,
    offers.map(({ userId }) => userId),
  );
}

/** Ends the offers for the positions that this save has filled, closed or dropped. */
export async function endUnfillableOffers(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction | undefined,
  saved: StoredProduction,
): Promise<void> {
  if (!previous) return;
  for (const { role } of previous.positions) {
    if (!takesOffers(previous, role) || takesOffers(saved, role)) continue;
    const isDropped = saved.positions.every((position) => position.role !== role);
    await endOffers(deps, transaction, saved, { role }, isDropped ? 'withdrawn' : 'lost');
  }
}

/** Withdraws the production's open offers, and then deletes all of its offers. */
export async function removeOffers(deps: Deps, transaction: Transaction, production: StoredProduction): Promise<void> {
  await endOffers(deps, transaction, production, {}, 'withdrawn');
  await offersOf(deps).deleteMany({ productionId: production._id }, { session: transaction.session });
}
