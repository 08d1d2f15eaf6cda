import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';
import { noticesOf } from './notice.ts';

/**
 * A check asks the timer to mail these users, and these productions' crews, the notices that they lack. Each change
 * inserts a check of its own, so that a hundred hires at once cause no write conflict.
 */
interface NoticeCheck {
  _id: string;
  userIds: string[];
  productionIds: string[];
}

export const noticeChecksOf = collection<NoticeCheck>('notice_checks');

/** Call this when these users' days change, or when something that kept notices from them may be gone. */
export async function checkNoticesOf(deps: Deps, { session }: Transaction, userIds: string[]): Promise<void> {
  if (userIds.length > 0)
    await noticeChecksOf(deps).insertOne({ _id: newId(), userIds, productionIds: [] }, { session });
}

/** A new notice needs this too, because a hire that is made at the same moment and the notice do not see each other. */
export async function checkNoticesOn(deps: Deps, { session }: Transaction, productionId: string): Promise<void> {
  await noticeChecksOf(deps).insertOne({ _id: newId(), userIds: [], productionIds: [productionId] }, { session });
}

/** What was mailed to a guest's former address has not reached their new one. */
export async function checkNoticesOfGuests(
  deps: Deps,
  transaction: Transaction,
  productionId: string,
  readdressedId?: string,
): Promise<void> {
  const { session } = transaction;
  if (readdressedId)
    await noticesOf(deps).updateMany({ productionId }, { $pull: { sentTo: readdressedId } }, { session });
  await checkNoticesOn(deps, transaction, productionId);
}
