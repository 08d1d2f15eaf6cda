import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { noticesOf } from './notice.ts';
import { membersOf } from './phone-bookings.ts';

/** Deletes a production's notices, and the people who were booked by phone. */
export async function removeCrew(deps: Deps, { session }: Transaction, productionId: string): Promise<void> {
  await noticesOf(deps).deleteMany({ productionId }, { session });
  await membersOf(deps).deleteMany({ productionId }, { session });
}
