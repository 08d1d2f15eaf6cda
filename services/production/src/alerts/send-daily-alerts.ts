import { addDays, dayOf, endOfDay } from '@filmhold/contracts/common/days';
import { before, HOUR } from '@filmhold/service-kit/time';
import { loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { isBlockedFrom, openPositions, readProductions } from '../postings/index.ts';
import { alertsOf, matcherFor, matchesOf, NOT_PAUSED } from './alert.ts';
import { describeCauses, describeMatch } from './describe-match.ts';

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
    const productionIds = await matchesOf(deps).distinct('productionId', due, { session });
    await matchesOf(deps).updateMany(due, { $unset: { dueAt: true } }, { session });

    // Since the match, a production may have closed, an alert been paused or deleted, or a block been made.
    const alerts = await alertsOf(deps)
      .find({ userId, ...NOT_PAUSED }, { session })
      .toArray();
    const isBlocked = await loadBlocks(deps, [userId], session);
    const waiting = await readProductions(deps)
      .find({ _id: { $in: productionIds } }, { session, sort: { listedAt: -1 } })
      .toArray();
    const matching = waiting
      .filter((production) => !isBlockedFrom(production, userId, isBlocked))
      .map((production) => ({
        production,
        by: alerts.filter(matcherFor(production, openPositions(production)).matches),
      }))
      .filter(({ by }) => by.length > 0);
    if (matching.length === 0) return;
    const productions = matching
      .slice(0, MAX_PRODUCTIONS_PER_MAIL)
      .map(({ production, by }) => describeMatch(production, by));
    await emit(
      'alert.matched',
      { id: userId, revision: 0 },
      {
        userId,
        frequency: 'daily',
        productions,
        more: matching.length - productions.length,
        alerts: describeCauses([...new Set(matching.flatMap(({ by }) => by))], 'daily'),
      },
    );
  });
}

export async function sendDailyAlerts(deps: Deps): Promise<void> {
  for (const userId of await matchesOf(deps).distinct('userId', { dueAt: { $lte: deps.now() } }))
    await sendDailyAlert(deps, userId);
}
