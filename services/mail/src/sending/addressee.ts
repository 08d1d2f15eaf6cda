import { callUrl } from '@filmhold/contracts/common/call-address';
import * as pages from '@filmhold/contracts/mail/pages';
import { guestAddressId } from '@filmhold/service-kit/address-id';
import type { Deps } from '../deps.ts';
import type { Mail } from '../model/mail.ts';
import { unsubscribeToken } from '../model/subscription.ts';
import { isSuspended } from '../store/last-known-states.ts';
import { SEND_TIMER } from '../store/queue-mail.ts';
import { findSubscription } from '../store/subscriptions.ts';

export interface Addressee {
  to: string;
  /** For an optional mail: the page that asks, and the call that does it in one click. */
  unsubscribe?: { page: string; call: string };
}

/** Looked up at sending time, so that a new address, an unsubscribe or a suspension also applies to queued mail. */
export async function addresseeOf(
  deps: Deps,
  { to, userId, choice, alertIds }: Mail,
): Promise<Addressee | 'waiting' | 'unwanted'> {
  const address = to ?? (userId && (await deps.recipients.findOne({ _id: userId }))?.email);
  if (!address) return 'waiting';
  if (!choice) return { to: address };
  const subscriberId = userId ?? guestAddressId(address);
  const subscription = await findSubscription(deps, subscriberId, choice);
  if (!subscription?.wanted || (await isSuspended(deps, subscriberId))) return 'unwanted';
  const token = unsubscribeToken(subscription, alertIds);
  const unsubscribe = { page: pages.unsubscribe(token), call: callUrl('POST /api/unsubscribe/:token', { token }) };
  return { to: address, unsubscribe };
}

export async function releaseWaitingMails({ sendLog, recipients, now, wake }: Deps): Promise<void> {
  const awaited = (await sendLog.distinct('userId', { status: 'waiting' })).filter((userId) => userId !== undefined);
  if (awaited.length === 0) return;
  const arrived = await recipients.distinct('_id', { _id: { $in: awaited } });
  await sendLog.updateMany(
    { status: 'waiting', userId: { $in: arrived } },
    { $set: { status: 'queued', dueAt: now() } },
  );
  wake(SEND_TIMER);
}
