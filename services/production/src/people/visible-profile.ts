import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Route } from '@filmhold/service-kit/route';
import type { ClientSession } from 'mongodb';
import { loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { readApplications, readOfferRefusals } from '../hiring/index.ts';
import { managesOneOf } from '../postings/index.ts';
import { createHook } from '../shared/hooks.ts';
import { personPageOf } from './profile-view.ts';
import { isInDirectory, personNotFound, profilesOf, type StoredProfile } from './profile.ts';
import { loadWorks } from './save-profile.ts';

type Viewer = Pick<Identity, 'id' | 'admin'>;

/** Asks whether a report on this user's profile waits for a decision. */
export const isReported = createHook<[userId: string, session: ClientSession | undefined], boolean>();

async function maySeeProfile(
  deps: Deps,
  viewer: Viewer | undefined,
  profile: StoredProfile,
  session?: ClientSession,
): Promise<boolean> {
  const userId = profile._id;
  if (viewer?.id === userId) return true;
  // An admin must be able to judge what has been reported.
  if (viewer?.admin && (await isReported(deps, userId, session)).includes(true)) return true;
  if (profile.suspended) return false;
  if (!viewer) return profile.visibility === 'public';
  if ((await loadBlocks(deps, [viewer.id], session))(viewer.id, userId)) return false;
  if (isInDirectory(profile)) return true;
  return managesOneOf(
    deps,
    viewer.id,
    await readApplications(deps).distinct('productionId', { userId }, { session }),
    session,
  );
}

/**
 * This is the one rule of who sees a profile. A profile that the viewer may not see is treated as if it did not exist.
 */
export async function findVisibleProfile(
  deps: Deps,
  viewer: Viewer | undefined,
  _id: string,
  session?: ClientSession,
): Promise<StoredProfile | undefined> {
  const profile = await profilesOf(deps).findOne({ _id }, { session, projection: { facets: 0, searchTokens: 0 } });
  return profile && (await maySeeProfile(deps, viewer, profile, session)) ? profile : undefined;
}

/** An admin's wider view does not count here. */
export async function visibleNameOf(
  deps: Deps,
  { session }: Transaction,
  viewerId: string,
  userId: string,
): Promise<string | undefined> {
  return (await findVisibleProfile(deps, { id: viewerId, admin: false }, userId, session))?.name;
}

/** An admin can see a reported profile without being able to make its owner an offer. */
async function isUnreachable(deps: Deps, viewerId: string, profile: StoredProfile): Promise<boolean> {
  if (await readOfferRefusals(deps).findOne({ _id: profile._id })) return true;
  return !(await maySeeProfile(deps, { id: viewerId, admin: false }, profile));
}

export const showPerson: Route<Deps, 'GET /api/people/:id'> = async (deps, { user, params }) => {
  const profile = await findVisibleProfile(deps, user, params.id);
  if (!profile) throw personNotFound();
  const [works, unreachable] = await Promise.all([
    loadWorks(deps, profile._id),
    user && isUnreachable(deps, user.id, profile),
  ]);
  return { person: personPageOf(deps, profile, works), unreachable: unreachable || undefined };
};
