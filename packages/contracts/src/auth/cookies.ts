/** Only the gateway and auth ever see this cookie. */
export const SESSION_COOKIE = 'filmhold_session';

/** A session lasts this long at most, and so does the mark of its unfinished logout. */
export const MAX_SESSION_DAYS = 90;

/**
 * Marks a logout that has yet to reach auth, and makes the browser a visitor meanwhile. The page sets it before it calls.
 * While auth is down, the gateway puts the session's digest in it, which can end the session but not open it.
 */
export const LOGOUT_COOKIE = 'filmhold_logout';

/** Browsers take a `__Host-` cookie only from the site itself, so a neighbouring subdomain cannot plant a session. */
export function cookieName(name: string, publicUrl: string): string {
  return publicUrl.startsWith('https:') ? `__Host-${name}` : name;
}
