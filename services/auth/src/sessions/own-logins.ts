import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import type { Route } from '@filmhold/service-kit/route';
import { clearSessionCookie, sessionDigestsOf } from '../cookies.ts';
import type { Deps } from '../deps.ts';

export const listLogins: Route<Deps, 'GET /api/account/logins'> = async ({ sessions, now }, { user }) => {
  const live = await sessions
    .find({ userId: user.id, expiresAt: { $gt: now() } }, { sort: { loggedInAt: -1 } })
    .toArray();
  const logins = live.map(({ sessionId, browser, loggedInAt, usedAt = loggedInAt }) => ({
    id: sessionId,
    browser,
    loggedInAt: loggedInAt.toISOString(),
    usedAt: usedAt.toISOString(),
    current: sessionId === user.sessionId,
  }));
  return { logins: logins.sort((a, b) => Number(b.current) - Number(a.current)).slice(0, MAX_PAGE_SIZE) };
};

export const endLogin: Route<Deps, 'DELETE /api/account/logins/:id'> = async ({ sessions }, { user, params }) => {
  await sessions.deleteOne({ userId: user.id, sessionId: params.id });
  return { message: 'Du er logget ud dér.' };
};

export const endOtherLogins: Route<Deps, 'DELETE /api/account/logins'> = async ({ sessions }, { user }) => {
  await sessions.deleteMany({ userId: user.id, sessionId: { $ne: user.sessionId } });
  return { message: 'Du er logget ud alle andre steder.' };
};

export const logOut: Route<Deps, 'POST /api/logout'> = async (deps, { request, response }) => {
  await deps.sessions.deleteMany({ _id: { $in: sessionDigestsOf(deps, request) } });
  clearSessionCookie(deps, response);
  return {};
};
