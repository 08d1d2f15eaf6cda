import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { type Announcement, describeCauses, describeMatch, NOT_PAUSED, type StoredAlert } from '../model/alert.ts';
import { isBlockedFrom } from '../model/blocks.ts';
import { type StoredProduction, subjectOf } from '../model/production.ts';
import { openPositions } from '../model/status.ts';
import { loadManagersBlocks } from '../store/barriers.ts';
import { matcherFor } from './matching.ts';
import { nextDailyMailAt } from './send-daily-alerts.ts';

const BATCH_SIZE = 100;

async function recordMatches(
  deps: Deps,
  { session, emit }: Transaction,
  production: StoredProduction,
  matched: StoredAlert[],
): Promise<void> {
  const { _id: productionId, round } = production;
  const isBlocked = await loadManagersBlocks(deps, [production], session);
  for (const [userId, alerts] of Map.groupBy(matched, (alert) => alert.userId)) {
    if (isBlockedFrom(production, userId, isBlocked)) continue;
    const isInstant = alerts.some(({ frequency }) => frequency === 'instant');
    const { upsertedCount } = await deps.matches.updateOne(
      { userId, productionId, round },
      { $setOnInsert: { _id: newId(), dueAt: isInstant ? undefined : nextDailyMailAt(deps.now()) } },
      { session, upsert: true },
    );
    if (upsertedCount === 0 || !isInstant) continue;
    await emit('alert.matched', subjectOf(production), {
      userId,
      frequency: 'instant',
      productions: [describeMatch(production, alerts)],
      more: 0,
      alerts: describeCauses(alerts, 'instant'),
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
  const production = await deps.productions.findOne({ _id: announcement.productionId }, { session });
  if (!production) return undefined;
  const positions = openPositions(production).filter(({ role }) => announcement.roles.includes(role));
  const { facets, matches } = matcherFor(production, positions);

  const candidates = { facets: { $in: facets }, userId: { $gt: announcement.afterUserId }, ...NOT_PAUSED };
  const [last] = await deps.alerts
    .find(candidates, { session, sort: { userId: 1 }, skip: BATCH_SIZE, limit: 1 })
    .toArray();
  // A batch never splits one user's alerts, since an instant alert must win over a daily one.
  const batch = { ...candidates, userId: { ...candidates.userId, ...(last && { $lte: last.userId }) } };
  await recordMatches(
    deps,
    transaction,
    production,
    (await deps.alerts.find(batch, { session }).toArray()).filter(matches),
  );
  return last?.userId;
}

export async function announceProductions(deps: Deps): Promise<void> {
  while (await deps.announcements.findOne()) {
    await deps.transact(async (transaction) => {
      const { session } = transaction;
      const announcement = await deps.announcements.findOneAndDelete({}, { session, sort: { _id: 1 } });
      const afterUserId = announcement && (await announceNextBatch(deps, transaction, announcement));
      // The rest goes to the back of the queue, so that a large announcement does not delay a small one.
      if (afterUserId) await deps.announcements.insertOne({ ...announcement, _id: newId(), afterUserId }, { session });
    });
  }
}
