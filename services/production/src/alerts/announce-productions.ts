import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import {
  facetsOf,
  isBlockedFrom,
  loadManagersBlocks,
  openPositions,
  readProductions,
  type StoredProduction,
  subjectOf,
} from '../postings/index.ts';
import { alertsOf, type Announcement, announcementsOf, matchesOf, NOT_PAUSED } from './alert.ts';
import { describeCauses, describeMatch } from './describe-match.ts';
import { type Hit, matchAlerts } from './match-alerts.ts';
import { nextDailyMailAt } from './send-daily-alerts.ts';

const BATCH_SIZE = 100;

async function recordMatches(
  deps: Deps,
  { session, emit }: Transaction,
  production: StoredProduction,
  allHits: Hit[],
): Promise<void> {
  const { _id: productionId, round } = production;
  const isBlocked = await loadManagersBlocks(deps, [production], session);
  for (const [userId, hits] of Map.groupBy(allHits, ({ alert }) => alert.userId)) {
    if (isBlockedFrom(production, userId, isBlocked)) continue;
    const isInstant = hits.some(({ alert }) => alert.frequency === 'instant');
    const { upsertedCount } = await matchesOf(deps).updateOne(
      { userId, productionId, round },
      {
        $setOnInsert: { _id: newId(), dueAt: isInstant ? undefined : nextDailyMailAt(deps.now()) },
        $addToSet: { roles: { $each: hits.flatMap(({ roles }) => roles) } },
      },
      { session, upsert: true },
    );
    if (upsertedCount === 0 || !isInstant) continue;
    await emit('alert.matched', subjectOf(production), {
      userId,
      frequency: 'instant',
      productions: [describeMatch(production, hits)],
      more: 0,
      alerts: describeCauses(hits, 'instant'),
    });
  }
}

/** Resolves to the id of the last user in the batch, or to undefined if this was the final batch. */
async function announceNextBatch(
  deps: Deps,
  transaction: Transaction,
  announcement: Announcement,
): Promise<string | undefined> {
  const { session } = transaction;
  const production = await readProductions(deps).findOne({ _id: announcement.productionId }, { session });
  if (!production || production.facets.length === 0) return undefined;
  const positions = openPositions(production).filter(({ role }) => announcement.roles.includes(role));
  const facets = facetsOf(production, positions);

  const candidates = { facets: { $in: facets }, userId: { $gt: announcement.afterUserId }, ...NOT_PAUSED };
  const [last] = await alertsOf(deps)
    .find(candidates, { session, sort: { userId: 1 }, skip: BATCH_SIZE, limit: 1 })
    .toArray();
  // A batch never splits one user's alerts, since an instant alert must win over a daily one.
  const batch = { ...candidates, userId: { ...candidates.userId, ...(last && { $lte: last.userId }) } };
  const alerts = await alertsOf(deps).find(batch, { session }).toArray();
  await recordMatches(deps, transaction, production, matchAlerts(alerts, production, announcement.roles));
  return last?.userId;
}

export async function announceProductions(deps: Deps): Promise<void> {
  while (await announcementsOf(deps).findOne()) {
    await deps.transact(async (transaction) => {
      const { session } = transaction;
      const announcement = await announcementsOf(deps).findOneAndDelete({}, { session, sort: { _id: 1 } });
      const afterUserId = announcement && (await announceNextBatch(deps, transaction, announcement));
      // The rest goes to the back of the queue, so that a large announcement does not delay a small one.
      if (afterUserId)
        await announcementsOf(deps).insertOne({ ...announcement, _id: newId(), afterUserId }, { session });
    });
  }
}
