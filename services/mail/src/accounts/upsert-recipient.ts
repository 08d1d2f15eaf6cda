import type { Event } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { Deps } from '../deps.ts';

export type AccountEventType =
  | 'user.registered'
  | 'user.verified'
  | 'user.updated'
  | 'user.verification-requested'
  | 'user.password-reset-requested'
  | 'user.password-changed'
  | 'user.second-factor-changed'
  | 'user.renamed'
  | 'user.email-changed';

/** Keeps the data of the highest revision. Verification is never undone, so even a late event sets it. */
export async function upsertRecipient(
  { db, recipients }: Deps,
  { type, subject: { revision }, data: { userId, email, fname, lname, admin } }: Event<AccountEventType>,
  { session }: Transaction,
): Promise<void> {
  if (await isErased(db, userId, session)) return;
  const known = await recipients.findOne({ _id: userId }, { session });
  const newer = !known || known.revision < revision ? { email, fname, lname, admin, revision } : {};
  const verified = type === 'user.verified' || Boolean(known?.verified);
  await recipients.updateOne({ _id: userId }, { $set: { ...newer, verified } }, { upsert: true, session });
}
