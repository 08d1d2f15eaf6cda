import { cookieName, SESSION_COOKIE } from '@filmhold/contracts/services';
import { digest } from '@filmhold/service-kit/digest';
import { DAY } from '@filmhold/service-kit/time';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import type { Deps } from '../deps.ts';
import { MAX_SESSION_MS } from './session.ts';

/** Marks a browser that has logged in before. It lets no one in. */
const DEVICE_COOKIE = 'filmhold_device';

const named = ({ settings }: Deps, name: string): string => cookieName(name, settings.PUBLIC_URL);

function attributes({ settings }: Deps): CookieOptions {
  return { httpOnly: true, sameSite: 'lax', secure: settings.PUBLIC_URL.startsWith('https:') };
}

function readCookie(deps: Deps, request: Request, name: string): string {
  return parseCookie(request.headers.cookie ?? '')[named(deps, name)] ?? '';
}

export function deviceTokenOf(deps: Deps, request: Request): string | undefined {
  return /^[\w-]{43}$/.exec(readCookie(deps, request, DEVICE_COOKIE))?.[0];
}

export function deviceOf(deps: Deps, request: Request): string | undefined {
  const token = deviceTokenOf(deps, request);
  return token && digest(token);
}

export function sessionKeyOf(deps: Deps, request: Request): string {
  return digest(readCookie(deps, request, SESSION_COOKIE));
}

export function setLoginCookies(deps: Deps, response: Response, tokens: { session: string; device: string }): void {
  response.cookie(named(deps, SESSION_COOKIE), tokens.session, { ...attributes(deps), maxAge: MAX_SESSION_MS });
  response.cookie(named(deps, DEVICE_COOKIE), tokens.device, { ...attributes(deps), maxAge: 365 * DAY });
}

export function clearLoginCookies(deps: Deps, response: Response): void {
  clearSessionCookie(deps, response);
  response.clearCookie(named(deps, DEVICE_COOKIE), attributes(deps));
}

export function clearSessionCookie(deps: Deps, response: Response): void {
  response.clearCookie(named(deps, SESSION_COOKIE), attributes(deps));
}
