import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { removeGuests } from '../hiring/index.ts';
import type { StoredProduction } from '../postings/index.ts';
import { noticesOf } from './notice.ts';

/** Deletes a production's notices and its guests. */
export async function removeCrew(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  cause: 'cancelled' | 'expired',
): Promise<void> {
  await noticesOf(deps).deleteMany({ productionId: production._id }, { session: transaction.session });
  await removeGuests(deps, transaction, production, cause);
}
