import { randomBytes } from 'node:crypto';
import { idsOf } from '@filmhold/contracts/common/labels';
import { type MailChoice, mailChoices } from '@filmhold/contracts/mail/mail-choices';
import { guestAddressId } from '@filmhold/service-kit/address-id';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Result } from '@filmhold/service-kit/route';
import { after, DAY } from '@filmhold/service-kit/time';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { type Subscription, subscriptionId } from '../model/subscription.ts';
import { publishNoticeChoice } from './publish-notice-choice.ts';

export function findSubscription(
  { subscriptions }: Deps,
  userId: string,
  choice: MailChoice,
): Promise<Subscription | null> {
  return subscriptions.findOne({ _id: subscriptionId(userId, choice) });
}

export async function ensureSubscription(
  { subscriptions }: Deps,
  { session }: Transaction,
  userId: string,
  choice: MailChoice,
): Promise<void> {
  await subscriptions.updateOne(
    { _id: subscriptionId(userId, choice) },
    { $setOnInsert: { userId, choice, wanted: true, token: randomBytes(24).toString('base64url') } },
    { upsert: true, session },
  );
}

/** The link in a guest's mail stops all guests' mails to that address, for a year after the last of them. */
export async function ensureGuestSubscription(deps: Deps, transaction: Transaction, email: string): Promise<void> {
  const addressId = guestAddressId(email);
  await ensureSubscription(deps, transaction, addressId, 'crewNotices');
  await deps.subscriptions.updateOne(
    { _id: subscriptionId(addressId, 'crewNotices'), chosenAt: { $exists: false } },
    { $set: { isGuest: true, expiresAt: after(deps.now(), 365 * DAY) } },
    { session: transaction.session },
  );
}

/** Stores what the user has chosen, on the page or through a mail's link. */
export async function saveChoice(
  deps: Deps,
  transaction: Transaction,
  { userId, choice, wanted }: Pick<Subscription, 'userId' | 'choice' | 'wanted'>,
): Promise<void> {
  await ensureSubscription(deps, transaction, userId, choice);
  const before = await deps.subscriptions.findOneAndUpdate(
    { _id: subscriptionId(userId, choice) },
    { $set: { wanted, chosenAt: deps.now() }, $unset: { expiresAt: true } },
    { session: transaction.session },
  );
  if (choice === 'crewNotices' && before?.wanted !== wanted) await publishNoticeChoice(deps, transaction, userId);
}

export async function choicesOf(
  { subscriptions }: Deps,
  userId: string,
  session?: ClientSession,
): Promise<Result<'GET /api/mail-choices'>> {
  const unwanted: string[] = await subscriptions.distinct('choice', { userId, wanted: false }, { session });
  const wanted = Object.fromEntries(idsOf(mailChoices).map((name) => [name, !unwanted.includes(name)]));
  const { offers, offerAnswers, crewNotices, ...choices } = wanted as Record<MailChoice, boolean>;
  return { choices, bookingChoices: { offers, offerAnswers, crewNotices } };
}
