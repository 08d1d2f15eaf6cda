import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { IsBlocked } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { isBlockedFrom, type StoredProduction } from '../postings/index.ts';
import { applicationsOf, type StoredApplication } from './application.ts';
import { notifyOfBooking } from './notify-pages.ts';

/** An applicant gets the number only while they are hired, and neither through a block nor from a suspended owner. */
export function crewPhoneFor(
  production: StoredProduction,
  { userId, status }: Pick<StoredApplication, 'userId' | 'status'>,
  isBlocked: IsBlocked,
): string | undefined {
  const maySee = status === 'hired' && !production.ownerSuspended && !isBlockedFrom(production, userId, isBlocked);
  return maySee ? production.crewPhone : undefined;
}

/** Makes the open pages of those hired fetch a number that has changed. */
export async function notifyOfCrewPhone(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction | undefined,
  saved: StoredProduction,
): Promise<void> {
  if (!previous || previous.crewPhone === saved.crewPhone) return;
  const hired = { productionId: saved._id, status: 'hired' } as const;
  const userIds = await applicationsOf(deps).distinct('userId', hired, { session: transaction.session });
  if (userIds.length > 0) await notifyOfBooking(transaction, saved, userIds);
}
