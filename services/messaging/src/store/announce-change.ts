import type { Transaction } from '@filmhold/service-kit/database/transact';

/** Tells these users' open pages to refetch. `causeId` is the user or production that changed. */
export async function announceChange({ emit }: Transaction, causeId: string, userIds: string[]): Promise<void> {
  if (userIds.length === 0) return;
  await emit('conversation.changed', { id: causeId, revision: 0 }, { userIds: [...new Set(userIds)] });
}
