import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { ownedBy, readProductions } from '../postings/index.ts';
import { ownProfileOf } from './profile-view.ts';
import { profilesOf } from './profile.ts';
import { loadWorks, refreshProfile } from './save-profile.ts';
import { markCrewStale } from './stale-profiles.ts';

export async function exportFromPeople(deps: Deps, userId: string): Promise<object> {
  const profile = await profilesOf(deps).findOne({ _id: userId });
  return { profile: profile && ownProfileOf(deps, profile, await loadWorks(deps, userId)) };
}

export async function renameInPeople(deps: Deps, transaction: Transaction, { userId, name }: Person): Promise<void> {
  await refreshProfile(deps, transaction, userId, { name });
  // An owner's name stands on the credits that they confirm.
  const ownedIds = await readProductions(deps).distinct('_id', ownedBy(userId), { session: transaction.session });
  await markCrewStale(deps, transaction, ...ownedIds);
}
