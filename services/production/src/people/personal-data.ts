import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { keptInNameOf, readHires, renameOnKeptCredits } from '../hiring/index.ts';
import { ownProfileOf } from './profile-view.ts';
import { profilesOf } from './profile.ts';
import { loadWorks, refreshProfile } from './save-profile.ts';
import { markCreditsStale } from './stale-profiles.ts';

export async function exportFromPeople(deps: Deps, userId: string): Promise<object> {
  const profile = await profilesOf(deps).findOne({ _id: userId });
  return {
    profile: profile && ownProfileOf(deps, profile, await loadWorks(deps, userId)),
    // Whose credits they are is the workers' data, and is left out.
    creditsInYourName: await readHires(deps)
      .find(keptInNameOf(userId))
      .project({ _id: 0, title: 1, role: 1 })
      .toArray(),
  };
}

export async function renameInPeople(deps: Deps, transaction: Transaction, { userId, name }: Person): Promise<void> {
  await refreshProfile(deps, transaction, userId, { name });
  // An owner's name stands on the credits that they confirm.
  await renameOnKeptCredits(deps, transaction, { userId, name });
  await markCreditsStale(deps, transaction, userId);
}
