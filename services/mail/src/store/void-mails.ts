import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { Mail } from '../model/mail.ts';
import { stateExpiry } from './last-known-states.ts';

/** Keeps the mail of an invitation, an offer or a proposal from leaving, whether or not it has been queued yet. */
export async function voidMails(deps: Deps, { session }: Transaction, key: string, occurredAt: string): Promise<void> {
  await deps.withdrawnInvitations.updateOne(
    { _id: key },
    { $max: { withdrawnAt: new Date(occurredAt) }, $set: { expiresAt: stateExpiry(deps) } },
    { upsert: true, session },
  );
}

/** For the mail of something that is made only once, so that any withdrawal voids it. */
export const voidableBy = (id: string): Pick<Mail, 'invitation'> => ({
  invitation: { key: id, invitedAt: new Date(0) },
});
