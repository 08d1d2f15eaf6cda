import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { personNotFound } from '../model/people/profile.ts';
import { personPageOf } from '../model/views/profile.ts';
import { loadWorks } from '../store/save-profile.ts';
import { findVisibleProfile } from '../store/visible-profile.ts';

export const showPerson: Route<Deps, 'GET /api/people/:id'> = async (deps, { user, params }) => {
  const profile = await findVisibleProfile(deps, user, params.id);
  if (!profile) throw personNotFound();
  return { person: personPageOf(deps, profile, await loadWorks(deps, profile._id)) };
};
