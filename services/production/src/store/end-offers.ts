import type { EventData } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { mailTargetOf, offerEventData, offerSubject, openAt, type StoredOffer } from '../model/offer.ts';
import type { StoredProduction } from '../model/production.ts';
import { takesOffers } from '../model/status.ts';
import { notifyOfBooking } from './notify-managers.ts';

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
  const offers = await deps.offers.find(open, { session }).toArray();
  if (offers.length === 0) return;
  const status = cause === 'lost' ? 'lost' : 'withdrawn';
  await deps.offers.updateMany({ _id: { $in: offers.map(({ _id }) => _id) } }, { $set: { status } }, { session });
  const talks = { _id: { $in: offers.flatMap(({ applicationId }) => applicationId ?? []) } };
  await deps.applications.updateMany(talks, { $unset: { offeredTerms: true } }, { session });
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

/** For the positions that this save has filled, closed or dropped. */
export async function endUnfillableOffers(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction,
  saved: StoredProduction,
): Promise<void> {
  for (const { role } of previous.positions) {
    if (!takesOffers(previous, role) || takesOffers(saved, role)) continue;
    const isDropped = saved.positions.every((position) => position.role !== role);
    await endOffers(deps, transaction, saved, { role }, isDropped ? 'withdrawn' : 'lost');
  }
}
