import { cookieName, LOGOUT_COOKIE, MAX_SESSION_DAYS } from '@filmhold/contracts/auth/cookies';

const LONGEST_SESSION_SECONDS = MAX_SESSION_DAYS * 24 * 3600;

const name = (): string => cookieName(LOGOUT_COOKIE, location.origin);

/** It is a cookie, so that the gateway and the other tabs see it too. The gateway removes it when the session has ended. */
export function markLogout(): void {
  if (isLogoutUnfinished()) return;
  const secure = location.protocol === 'https:' ? ';secure' : '';
  document.cookie = `${name()}=1;path=/;samesite=lax;max-age=${LONGEST_SESSION_SECONDS}${secure}`;
}

export const isLogoutUnfinished = (): boolean => document.cookie.includes(`${name()}=`);
