import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { personPageOf } from './profile-view.ts';
import { personNotFound } from './profile.ts';
import { loadWorks } from './save-profile.ts';
import { findVisibleProfile } from './visible-profile.ts';

export const showPerson: Route<Deps, 'GET /api/people/:id'> = async (deps, { user, params }) => {
  const profile = await findVisibleProfile(deps, user, params.id);
  if (!profile) throw personNotFound();
  return { person: personPageOf(deps, profile, await loadWorks(deps, profile._id)) };
};
