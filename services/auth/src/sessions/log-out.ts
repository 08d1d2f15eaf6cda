import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { clearSessionCookie, sessionKeyOf } from './cookies.ts';

export const logOut: Route<Deps, 'POST /api/logout'> = async (deps, { request, response }) => {
  await deps.sessions.deleteOne({ _id: sessionKeyOf(deps, request) });
  clearSessionCookie(deps, response);
  return {};
};
