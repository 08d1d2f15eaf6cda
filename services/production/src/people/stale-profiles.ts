import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { readHires } from '../hiring/index.ts';
import type { StoredProduction } from '../postings/index.ts';
import { givesCredits } from './credits.ts';
import { profilesOf } from './profile.ts';
import { saveProfile } from './save-profile.ts';

/** The name of the timer that derives stale profiles again. */
export const REFRESH_PROFILES = 'refresh-profiles';

/**
 * Call this when these users' hires change. Their busy days and credits follow a moment later, outside the transaction.
 */
export async function markProfilesStale(deps: Deps, transaction: Transaction, userIds: string[]): Promise<void> {
  const { matchedCount } = await profilesOf(deps).updateMany(
    { _id: { $in: userIds } },
    { $set: { staleAt: deps.now() }, $inc: { marks: 1 } },
    { session: transaction.session },
  );
  if (matchedCount > 0) transaction.afterCommit(() => deps.wake(REFRESH_PROFILES));
}

/** Marks the profile of everyone who has been hired on one of these productions. */
export async function markCrewStale(deps: Deps, transaction: Transaction, ...productionIds: string[]): Promise<void> {
  const hired = { productionId: { $in: productionIds } };
  await markProfilesStale(
    deps,
    transaction,
    await readHires(deps).distinct('userId', hired, { session: transaction.session }),
  );
}

export async function refreshStaleProfiles(deps: Deps): Promise<void> {
  const stale = { staleAt: { $lte: deps.now() } };
  for (const _id of await profilesOf(deps).distinct('_id', stale)) {
    await deps.transact(async (transaction) => {
      const profile = await profilesOf(deps).findOne({ _id, ...stale }, { session: transaction.session });
      if (profile) await saveProfile(deps, transaction, profile, profile);
    });
  }
}

export async function markCrewStaleIfCreditsChange(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction | undefined,
  saved: StoredProduction,
): Promise<void> {
  if (previous && givesCredits(previous) !== givesCredits(saved)) await markCrewStale(deps, transaction, saved._id);
}
