import { newId } from '@filmhold/service-kit/database/connect';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { type StoredPosition, type StoredProduction, subjectOf } from '../productions/production.ts';
import { openPositions } from '../productions/status.ts';
import { type Announcement, describeMatch, type StoredAlert } from './alert.ts';
import { matcherFor } from './matching.ts';
import { nextDailyMailAt } from './send-daily-alerts.ts';

export const ANNOUNCE = 'announce';
const ALERTS_AT_A_TIME = 100;

/** A production may match thousands of alerts, which no request should wait for. */
export async function announceLater(
  { announcements, wake }: Deps,
  { session, afterCommit }: Transaction,
  { _id: productionId }: StoredProduction,
  positions: StoredPosition[],
): Promise<void> {
  const roles = positions.map(({ role }) => role);
  await announcements.insertOne({ _id: newId(), productionId, roles, afterUserId: '' }, { session });
  afterCommit(() => wake(ANNOUNCE));
}

async function tell(
  deps: Deps,
  { session, emit }: Transaction,
  production: StoredProduction,
  matched: StoredAlert[],
): Promise<void> {
  const { _id: productionId, round } = production;
  for (const [userId, alerts] of Map.groupBy(matched, (alert) => alert.userId)) {
    const atOnce = alerts.some(({ frequency }) => frequency === 'instant');
    const { upsertedCount } = await deps.matches.updateOne(
      { userId, productionId, round },
      { $setOnInsert: { _id: newId(), dueAt: atOnce ? undefined : nextDailyMailAt(deps.now()) } },
      { session, upsert: true },
    );
    if (upsertedCount === 0 || !atOnce) continue;
    await emit('alert.matched', subjectOf(production), {
      userId,
      frequency: 'instant',
      productions: [describeMatch(production)],
      more: 0,
    });
  }
}

/** Resolves to the last person that it got to, or to undefined when there are no more. */
async function announceToNext(
  deps: Deps,
  transaction: Transaction,
  announcement: Announcement,
): Promise<string | undefined> {
  const { session } = transaction;
  const production = await deps.productions.findOne({ _id: announcement.productionId }, { session });
  if (!production) return undefined;
  const positions = openPositions(production).filter(({ role }) => announcement.roles.includes(role));
  const { facets, matches } = matcherFor(production, positions);

  const candidates = { facets: { $in: facets }, userId: { $gt: announcement.afterUserId } };
  const [last] = await deps.alerts
    .find(candidates, { session, sort: { userId: 1 }, skip: ALERTS_AT_A_TIME, limit: 1 })
    .toArray();
  // A batch ends between two people, so that all of one person's alerts are weighed together.
  const batch = { ...candidates, userId: { ...candidates.userId, ...(last && { $lte: last.userId }) } };
  await tell(deps, transaction, production, (await deps.alerts.find(batch, { session }).toArray()).filter(matches));
  return last?.userId;
}

export async function announceProductions(deps: Deps): Promise<void> {
  while (await deps.announcements.findOne()) {
    await deps.transact(async (transaction) => {
      const { session } = transaction;
      const announcement = await deps.announcements.findOneAndDelete({}, { session, sort: { _id: 1 } });
      const afterUserId = announcement && (await announceToNext(deps, transaction, announcement));
      // To the back of the line, so that a large announcement does not hold up a small one.
      if (afterUserId) await deps.announcements.insertOne({ ...announcement, _id: newId(), afterUserId }, { session });
    });
  }
}
