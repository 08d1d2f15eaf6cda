import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';

/** Tells these users' open pages to refetch. `causeId` is the user or production that changed. */
export async function announceChange({ emit }: Transaction, causeId: string, userIds: string[]): Promise<void> {
  if (userIds.length === 0) return;
  await emit('conversation.changed', { id: causeId, revision: 0 }, { userIds: [...new Set(userIds)] });
}

/** For a change to a person, which shows in each of their conversations. */
export async function announceToContacts(deps: Deps, transaction: Transaction, userId: string): Promise<void> {
  const theirs = { 'participants.userId': userId };
  const contactIds = await deps.conversations.distinct('participants.userId', theirs, { session: transaction.session });
  await announceChange(transaction, userId, contactIds as string[]);
}
