import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';

/** The name of the timer that derives stale profiles again. */
export const REFRESH_PROFILES = 'refresh-profiles';

/** For a change to these users' hires. Their busy days and credits follow a moment later, outside the transaction. */
export async function markProfilesStale(deps: Deps, transaction: Transaction, userIds: string[]): Promise<void> {
  const { matchedCount } = await deps.profiles.updateMany(
    { _id: { $in: userIds } },
    { $set: { staleAt: deps.now() }, $inc: { marks: 1 } },
    { session: transaction.session },
  );
  if (matchedCount > 0) transaction.afterCommit(() => deps.wake(REFRESH_PROFILES));
}

/** For everyone who has been hired on one of these productions. */
export async function markCrewStale(deps: Deps, transaction: Transaction, ...productionIds: string[]): Promise<void> {
  const hired = { productionId: { $in: productionIds } };
  await markProfilesStale(
    deps,
    transaction,
    await deps.hires.distinct('userId', hired, { session: transaction.session }),
  );
}
