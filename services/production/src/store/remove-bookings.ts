import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../model/production.ts';
import { endOffers } from './end-offers.ts';

/** Deletes what goes with a production's applications: its offers, its notices and the people booked by phone. */
export async function removeBookings(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
): Promise<void> {
  const { session } = transaction;
  await endOffers(deps, transaction, production, {}, 'withdrawn');
  for (const collection of [deps.offers, deps.notices, deps.members]) {
    await collection.deleteMany({ productionId: production._id }, { session });
  }
}
