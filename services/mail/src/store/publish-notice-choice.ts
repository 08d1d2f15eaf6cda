import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { subscriptionId } from '../model/subscription.ts';

/** The production service keeps a copy of this one choice, so that it can show a producer whom a notice misses. */
export async function publishNoticeChoice(
  { subscriptions }: Deps,
  { session, emit }: Transaction,
  userId: string,
): Promise<void> {
  const chosen = await subscriptions.findOneAndUpdate(
    { _id: subscriptionId(userId, 'crewNotices') },
    { $inc: { revision: 1 } },
    { session, returnDocument: 'after' },
  );
  if (!chosen?.revision) return;
  await emit('notice-mails.chosen', { id: userId, revision: chosen.revision }, { userId, wanted: chosen.wanted });
}
