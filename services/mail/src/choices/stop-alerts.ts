import type { Transaction } from '@filmhold/service-kit/database/transact';

/** Has the production service pause these alerts, or without `alertIds` all that the user had at that time. */
export function stopAlerts({ emit }: Transaction, userId: string, at: Date, alertIds?: string[]): Promise<void> {
  return emit('alert.stopped', { id: userId, revision: 0 }, { userId, alertIds, stoppedAt: at.toISOString() });
}
