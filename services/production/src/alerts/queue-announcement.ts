import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { facetsOf, openPositions, type StoredPosition, type StoredProduction } from '../postings/index.ts';
import { announcementsOf } from './alert.ts';

/** The name of the timer that works through the queue. */
export const ANNOUNCE = 'announce';

/** Job alerts are matched in the background, because a production may match thousands and no request should wait. */
export async function queueAnnouncement(
  deps: Deps,
  { session, afterCommit }: Transaction,
  { _id: productionId }: StoredProduction,
  positions: StoredPosition[],
): Promise<void> {
  const roles = positions.map(({ role }) => role);
  await announcementsOf(deps).insertOne({ _id: newId(), productionId, roles, afterUserId: '' }, { session });
  afterCommit(() => deps.wake(ANNOUNCE));
}

/**
 * Finds the open positions that match a filter which the production did not match before. A place that a hire has left
 * is not announced, because the managers decide whether to post it again.
 */
function positionsToAnnounce(previous: StoredProduction | undefined, saved: StoredProduction): StoredPosition[] {
  if (saved.facets.length === 0) return [];
  // A takeover can bring an expired external posting back on the lists, and is no news.
  if (previous?.producerContactInfo && !saved.producerContactInfo) return [];
  const previousFacets = new Set(previous?.facets);
  return openPositions(saved).filter(
    (position) =>
      facetsOf(saved, [position]).some((facet) => !previousFacets.has(facet)) &&
      !previous?.positions.some(({ role, hired }) => role === position.role && hired > position.hired),
  );
}

export async function announceNewPositions(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction | undefined,
  saved: StoredProduction,
): Promise<void> {
  const positions = positionsToAnnounce(previous, saved);
  if (positions.length > 0) await queueAnnouncement(deps, transaction, saved, positions);
}
