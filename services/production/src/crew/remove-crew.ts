import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { removeMembers } from '../hiring/index.ts';
import { noticesOf } from './notice.ts';

/** Deletes a production's notices, and the people who were booked by phone. */
export async function removeCrew(deps: Deps, transaction: Transaction, productionId: string): Promise<void> {
  await noticesOf(deps).deleteMany({ productionId }, { session: transaction.session });
  await removeMembers(deps, transaction, productionId);
}
