import { cookieName, LOGOUT_COOKIE, MAX_SESSION_DAYS, SESSION_COOKIE } from '@filmhold/contracts/auth/cookies';
import { digest } from '@filmhold/service-kit/digest';
import { sendJson } from '@filmhold/service-kit/http/send';
import { requestJson } from '@filmhold/service-kit/http/slice-client';
import { correlationHeaders } from '@filmhold/service-kit/process/correlation-headers';
import type { Log } from '@filmhold/service-kit/process/log';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import { DAY, SECOND } from '@filmhold/service-kit/time';
import { parseCookie } from 'cookie';
import type { RequestHandler } from 'express';
import type { Settings } from '../settings.ts';
import type { Sessions } from './sessions.ts';

const TIMEOUT_MS = 3 * SECOND;

/** The browser loses its session even while auth is down, and keeps what it takes to finish the logout later. */
export function logOut({ serviceUrls, PUBLIC_URL }: Settings, sessions: Sessions, log: Log): RequestHandler {
  const [sessionCookie, logoutCookie] = [cookieName(SESSION_COOKIE, PUBLIC_URL), cookieName(LOGOUT_COOKIE, PUBLIC_URL)];
  const attributes = { sameSite: 'lax', secure: PUBLIC_URL.startsWith('https:') } as const;
  return async (request, response) => {
    nameRoute(response, 'POST /api/logout');
    const { cookie = '' } = request.headers;
    const { [sessionCookie]: token, [logoutCookie]: unfinished } = parseCookie(cookie);
    try {
      const headers = { ...correlationHeaders(), cookie };
      await requestJson(String(serviceUrls.auth), { path: '/api/logout', headers, body: {}, timeoutMs: TIMEOUT_MS });
      if (unfinished) response.clearCookie(logoutCookie, attributes);
    } catch (error) {
      log.warn({ err: error, target: 'auth' }, 'a logout is left for the browser to finish');
      if (token) response.cookie(logoutCookie, digest(token), { ...attributes, maxAge: MAX_SESSION_DAYS * DAY });
    }
    sessions.forget(request);
    if (token) response.clearCookie(sessionCookie, { ...attributes, httpOnly: true });
    sendJson(response, 200, { success: true });
  };
}
