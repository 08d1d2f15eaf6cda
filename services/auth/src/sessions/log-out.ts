import type { Route } from '@filmhold/service-kit/route';
import { clearSessionCookie, sessionDigestOf } from '../cookies.ts';
import type { Deps } from '../deps.ts';

export const logOut: Route<Deps, 'POST /api/logout'> = async (deps, { request, response }) => {
  await deps.sessions.deleteOne({ _id: sessionDigestOf(deps, request) });
  clearSessionCookie(deps, response);
  return {};
};
