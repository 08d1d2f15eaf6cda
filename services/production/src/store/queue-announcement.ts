import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredPosition, StoredProduction } from '../model/production.ts';

/** The name of the timer that works through the queue. */
export const ANNOUNCE = 'announce';

/** Job alerts are matched in the background, because a production may match thousands and no request should wait. */
export async function queueAnnouncement(
  { announcements, wake }: Deps,
  { session, afterCommit }: Transaction,
  { _id: productionId }: StoredProduction,
  positions: StoredPosition[],
): Promise<void> {
  const roles = positions.map(({ role }) => role);
  await announcements.insertOne({ _id: newId(), productionId, roles, afterUserId: '' }, { session });
  afterCommit(() => wake(ANNOUNCE));
}
