import { SESSION_COOKIE } from '@filmhold/contracts/services';
import { digest } from '@filmhold/service-kit/digest';
import { DAY } from '@filmhold/service-kit/time';
import { parseCookie } from 'cookie';
import type { CookieOptions, Request, Response } from 'express';
import type { Deps } from '../deps.ts';
import { MAX_SESSION_MS } from './session.ts';

/** Marks a browser that has logged in before. It lets no one in. */
const DEVICE_COOKIE = 'filmhold_device';

function attributes({ settings }: Deps): CookieOptions {
  return { httpOnly: true, sameSite: 'lax', secure: settings.PUBLIC_URL.startsWith('https:') };
}

export function deviceTokenOf(request: Request): string | undefined {
  return /^[\w-]{43}$/.exec(parseCookie(request.headers.cookie ?? '')[DEVICE_COOKIE] ?? '')?.[0];
}

export function deviceOf(request: Request): string | undefined {
  const token = deviceTokenOf(request);
  return token && digest(token);
}

export function sessionKeyOf(request: Request): string {
  return digest(parseCookie(request.headers.cookie ?? '')[SESSION_COOKIE] ?? '');
}

export function setLoginCookies(deps: Deps, response: Response, tokens: { session: string; device: string }): void {
  response.cookie(SESSION_COOKIE, tokens.session, { ...attributes(deps), maxAge: MAX_SESSION_MS });
  response.cookie(DEVICE_COOKIE, tokens.device, { ...attributes(deps), maxAge: 365 * DAY, path: '/api' });
}

export function clearLoginCookies(deps: Deps, response: Response): void {
  clearSessionCookie(deps, response);
  response.clearCookie(DEVICE_COOKIE, { ...attributes(deps), path: '/api' });
}

export function clearSessionCookie(deps: Deps, response: Response): void {
  response.clearCookie(SESSION_COOKIE, attributes(deps));
}
