import type { Body } from '@filmhold/contracts/calls';
import type { Identity } from '@filmhold/contracts/common/identity';
import type { Result, Route } from '@filmhold/service-kit/route';
import { personOf } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { attachImage, attachResume } from '../shared/attach-files.ts';
import { hiredDaysOf, type Work } from './credits.ts';
import { newProfile, type ProfileFiles, withForm } from './profile-form.ts';
import { ownProfileOf } from './profile-view.ts';
import { profilesOf, type StoredProfile } from './profile.ts';
import { loadWorks, removeProfile, saveProfile } from './save-profile.ts';

function replyOf(deps: Deps, profile: StoredProfile | null, works: Work[]): Result<'GET /api/crew-profile'> {
  const hires = works.map(({ hire }) => hire);
  return { profile: profile && ownProfileOf(deps, profile, works), hiredDays: hiredDaysOf(hires, deps.now()) };
}

export const showOwnProfile: Route<Deps, 'GET /api/crew-profile'> = async (deps, { user }) =>
  replyOf(deps, ...(await Promise.all([profilesOf(deps).findOne({ _id: user.id }), loadWorks(deps, user.id)])));

async function attachFiles(
  deps: Deps,
  user: Identity,
  { img, resume }: Body<'PUT /api/crew-profile'>,
): Promise<ProfileFiles> {
  return {
    ...(img !== undefined && { imageId: img && (await attachImage(deps, user, img, 'portrait')).id }),
    ...(resume !== undefined && (await attachResume(deps, user, resume ?? ''))),
  };
}

export const saveOwnProfile: Route<Deps, 'PUT /api/crew-profile'> = async (deps, { user, body, commit }) => {
  const files = await attachFiles(deps, user, body);
  return commit(async (transaction) => {
    const { session } = transaction;
    const now = deps.now();
    const previous = await profilesOf(deps).findOne({ _id: user.id }, { session });
    const changed = withForm(previous ?? newProfile(personOf(user), now), body, files, now);
    const saved = await saveProfile(deps, transaction, previous, changed);
    return replyOf(deps, saved, await loadWorks(deps, user.id, session));
  });
};

export const deleteOwnProfile: Route<Deps, 'DELETE /api/crew-profile'> = (deps, { user, commit }) =>
  commit(async (transaction) => {
    await removeProfile(deps, transaction, user.id);
    return { message: 'Din profilside er slettet.' };
  });
