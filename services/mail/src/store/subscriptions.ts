import { randomBytes } from 'node:crypto';
import { idsOf } from '@filmhold/contracts/hiring';
import { type MailChoice, mailChoices } from '@filmhold/contracts/mail-choices';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { type Subscription, subscriptionId } from '../model/subscription.ts';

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

export async function choicesOf(
  { subscriptions }: Deps,
  userId: string,
  session?: ClientSession,
): Promise<Record<MailChoice, boolean>> {
  const unwanted = await subscriptions
    .find({ userId, wanted: false }, { session })
    .map(({ choice }) => choice)
    .toArray();
  const choices = idsOf(mailChoices).map((choice) => [choice, !unwanted.includes(choice)]);
  return Object.fromEntries(choices) as Record<MailChoice, boolean>;
}
