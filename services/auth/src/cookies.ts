import { cookieName, LOGOUT_COOKIE, SESSION_COOKIE } from '@filmhold/contracts/auth/cookies';
import { digest } from '@filmhold/service-kit/digest';
import { DAY } from '@filmhold/service-kit/time';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import type { Deps } from './deps.ts';
import { MAX_SESSION_MS } from './model/session.ts';

/** Tells browsers apart, to prove an address and for the limit on wrong passwords. It gives no access. */
const DEVICE_COOKIE = 'filmhold_device';

const prefixedName = ({ settings }: Deps, name: string): string => cookieName(name, settings.PUBLIC_URL);

function cookieOptions({ settings }: Deps): CookieOptions {
  return { httpOnly: true, sameSite: 'lax', secure: settings.PUBLIC_URL.startsWith('https:') };
}

function readCookie(deps: Deps, request: Request, name: string): string {
  return parseCookie(request.headers.cookie ?? '')[prefixedName(deps, name)] ?? '';
}

export function deviceTokenOf(deps: Deps, request: Request): string | undefined {
  return /^[\w-]{43}$/.exec(readCookie(deps, request, DEVICE_COOKIE))?.[0];
}

export function deviceDigestOf(deps: Deps, request: Request): string | undefined {
  const token = deviceTokenOf(deps, request);
  return token && digest(token);
}

/** The browser's session, and one whose logout is yet to be finished. */
export function sessionDigestsOf(deps: Deps, request: Request): string[] {
  return [digest(readCookie(deps, request, SESSION_COOKIE)), readCookie(deps, request, LOGOUT_COOKIE)];
}

export function setDeviceCookie(deps: Deps, response: Response, token: string): void {
  response.cookie(prefixedName(deps, DEVICE_COOKIE), token, { ...cookieOptions(deps), maxAge: 365 * DAY });
}

export function setLoginCookies(deps: Deps, response: Response, tokens: { session: string; device: string }): void {
  response.cookie(prefixedName(deps, SESSION_COOKIE), tokens.session, {
    ...cookieOptions(deps),
    maxAge: MAX_SESSION_MS,
  });
  setDeviceCookie(deps, response, tokens.device);
  if (readCookie(deps, response.req, LOGOUT_COOKIE)) {
    response.clearCookie(prefixedName(deps, LOGOUT_COOKIE), cookieOptions(deps));
  }
}

export function clearLoginCookies(deps: Deps, response: Response): void {
  clearSessionCookie(deps, response);
  response.clearCookie(prefixedName(deps, DEVICE_COOKIE), cookieOptions(deps));
}

export function clearSessionCookie(deps: Deps, response: Response): void {
  response.clearCookie(prefixedName(deps, SESSION_COOKIE), cookieOptions(deps));
}
