import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { givesCredits, keepGivenCredits, keptInNameOf, readHires, type StoredHire } from '../hiring/index.ts';
import { ownedBy, readProductions, type StoredProduction } from '../postings/index.ts';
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

async function markWorkersStale(deps: Deps, transaction: Transaction, hires: Filter<StoredHire>): Promise<void> {
  const userIds = await readHires(deps).distinct('userId', hires, { session: transaction.session });
  await markProfilesStale(deps, transaction, userIds);
}

/** Marks the profile of everyone whose credits this owner confirms. */
export async function markCreditsStale(deps: Deps, transaction: Transaction, ownerId: string): Promise<void> {
  const ownedIds = await readProductions(deps).distinct('_id', ownedBy(ownerId), { session: transaction.session });
  await markWorkersStale(deps, transaction, { $or: [{ productionId: { $in: ownedIds } }, keptInNameOf(ownerId)] });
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

/** A production that stops giving credits changes no profile, since those that it has given stay. */
export async function passListingOnToCredits(
  deps: Deps,
  transaction: Transaction,
  previous: StoredProduction | undefined,
  saved: StoredProduction,
): Promise<void> {
  if (!previous || givesCredits(previous) === givesCredits(saved)) return;
  if (givesCredits(saved)) await markWorkersStale(deps, transaction, { productionId: saved._id });
  else await keepGivenCredits(deps, transaction, previous);
}
