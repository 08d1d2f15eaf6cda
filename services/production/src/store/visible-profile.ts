import type { Identity } from '@filmhold/contracts/common/identity';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { managedBy } from '../model/access.ts';
import { isInDirectory, type StoredProfile } from '../model/people/profile.ts';
import { loadBlocks } from './barriers.ts';

type Viewer = Pick<Identity, 'id' | 'admin'>;

export async function managesOneOf(
  deps: Deps,
  userId: string,
  ids: string[],
  session?: ClientSession,
): Promise<boolean> {
  const theirs = { _id: { $in: ids }, ...managedBy(userId) };
  return (await deps.productions.findOne(theirs, { session, projection: { _id: 1 } })) !== null;
}

async function maySeeProfile(
  deps: Deps,
  viewer: Viewer | undefined,
  profile: StoredProfile,
  session?: ClientSession,
): Promise<boolean> {
  const userId = profile._id;
  if (viewer?.id === userId) return true;
  // An admin must be able to judge what has been reported.
  if (viewer?.admin && (await deps.profileReports.findOne({ 'person.userId': userId, decidedAt: null }, { session })))
    return true;
  if (profile.suspended) return false;
  if (!viewer) return profile.visibility === 'public';
  if ((await loadBlocks(deps, [viewer.id], session))(viewer.id, userId)) return false;
  if (isInDirectory(profile)) return true;
  return managesOneOf(
    deps,
    viewer.id,
    await deps.applications.distinct('productionId', { userId }, { session }),
    session,
  );
}

/** The one rule of who sees a profile. One that they may not see is like one that does not exist. */
export async function findVisibleProfile(
  deps: Deps,
  viewer: Viewer | undefined,
  _id: string,
  session?: ClientSession,
): Promise<StoredProfile | undefined> {
  const profile = await deps.profiles.findOne({ _id }, { session, projection: { facets: 0, searchTokens: 0 } });
  return profile && (await maySeeProfile(deps, viewer, profile, session)) ? profile : undefined;
}
