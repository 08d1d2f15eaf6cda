import { addDays, dayOf, endOfDay } from '@filmhold/contracts/common/days';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { before, HOUR } from '@filmhold/service-kit/time';
import { loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { isBlockedFrom, readProductions } from '../postings/index.ts';
import { alertsOf, matchesOf, NOT_PAUSED } from './alert.ts';
import { describeCauses, describeMatch } from './describe-match.ts';
import { matchAlerts } from './match-alerts.ts';

const MAIL_HOUR = 7;
const MAX_PRODUCTIONS_PER_MAIL = 20;

/** Finds the next 07:00 in Copenhagen. It counts back from midnight, because the clocks change earlier in the day. */
export function nextDailyMailAt(now: Date): Date {
  const on = (day: string): Date => before(endOfDay(day), (24 - MAIL_HOUR) * HOUR);
  const today = dayOf(now);
  return on(today) > now ? on(today) : on(addDays(today, 1));
}

function sendDailyAlert(deps: Deps, userId: string): Promise<void> {
  return deps.transact(async ({ session, emit }) => {
    const due = { userId, dueAt: { $lte: deps.now() } };
    const matches = await matchesOf(deps).find(due, { session }).toArray();
    const newRolesIn = (id: string): RoleId[] =>
      matches.flatMap(({ productionId, roles }) => (productionId === id ? roles : []));
    await matchesOf(deps).updateMany(due, { $unset: { dueAt: true } }, { session });

    // Since the match, a production may have closed, an alert been paused or deleted, or a block been made.
    const alerts = await alertsOf(deps)
      .find({ userId, ...NOT_PAUSED }, { session })
      .toArray();
    const isBlocked = await loadBlocks(deps, [userId], session);
    const waiting = await readProductions(deps)
      .find({ _id: { $in: matches.map(({ productionId }) => productionId) } }, { session, sort: { listedAt: -1 } })
      .toArray();
    const matching = waiting
      .filter((production) => !isBlockedFrom(production, userId, isBlocked))
      .map((production) => ({ production, hits: matchAlerts(alerts, production, newRolesIn(production._id)) }))
      .filter(({ hits }) => hits.length > 0);
    if (matching.length === 0) return;
    const productions = matching
      .slice(0, MAX_PRODUCTIONS_PER_MAIL)
      .map(({ production, hits }) => describeMatch(production, hits));
    await emit(
      'alert.matched',
      { id: userId, revision: 0 },
      {
        userId,
        frequency: 'daily',
        productions,
        more: matching.length - productions.length,
        alerts: describeCauses(
          matching.flatMap(({ hits }) => hits),
          'daily',
        ),
      },
    );
  });
}

export async function sendDailyAlerts(deps: Deps): Promise<void> {
  for (const userId of await matchesOf(deps).distinct('userId', { dueAt: { $lte: deps.now() } }))
    await sendDailyAlert(deps, userId);
}
