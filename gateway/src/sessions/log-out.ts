import { cookieName, SESSION_COOKIE } from '@filmhold/contracts/services';
import { postJson } from '@filmhold/service-kit/http/post-json';
import { sendJson } from '@filmhold/service-kit/http/send';
import { correlationHeaders } from '@filmhold/service-kit/process/correlation-headers';
import type { Log } from '@filmhold/service-kit/process/log';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import { SECOND } from '@filmhold/service-kit/time';
import type { RequestHandler } from 'express';
import type { Settings } from '../settings.ts';
import type { Sessions } from './sessions.ts';

const TIMEOUT_MS = 3 * SECOND;

/** The browser loses its cookie even while auth is down. Otherwise the next person at it would find the login back. */
export function logOut({ serviceUrls, PUBLIC_URL }: Settings, sessions: Sessions, log: Log): RequestHandler {
  const attributes = { httpOnly: true, sameSite: 'lax', secure: PUBLIC_URL.startsWith('https:') } as const;
  return async (request, response) => {
    nameRoute(response, 'POST /api/logout');
    const headers = { ...correlationHeaders(), cookie: request.headers.cookie ?? '' };
    await postJson(`${serviceUrls.auth}/api/logout`, { headers, body: {}, timeoutMs: TIMEOUT_MS }).catch(
      (error: unknown) => log.warn({ err: error, target: 'auth' }, 'a session lost its cookie, but was not ended'),
    );
    sessions.forget(request);
    response.clearCookie(cookieName(SESSION_COOKIE, PUBLIC_URL), attributes);
    sendJson(response, 200, { success: true });
  };
}
