import type { Transaction } from '@filmhold/service-kit/database/transact';
import { type Invitation, type StoredProduction, subjectOf } from '../postings/index.ts';

/** Stops the mails of the invitations that `isWithdrawn` picks. Resolves to the others, which the caller saves. */
export async function withdrawInvitations(
  { emit }: Transaction,
  production: StoredProduction,
  isWithdrawn: (invitation: Invitation) => boolean,
): Promise<Invitation[]> {
  const subject = { ...subjectOf(production), revision: production.revision + 1 };
  for (const { email } of production.invitations.filter(isWithdrawn)) {
    await emit('production.invitation-withdrawn', subject, { productionId: production._id, email });
  }
  return production.invitations.filter((invitation) => !isWithdrawn(invitation));
}
