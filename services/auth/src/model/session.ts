import { MAX_SESSION_DAYS } from '@filmhold/contracts/auth/cookies';
import type { Identity } from '@filmhold/contracts/common/identity';
import { after, DAY, MINUTE } from '@filmhold/service-kit/time';

export const MAX_SESSION_MS = MAX_SESSION_DAYS * DAY;
const MAX_IDLE_MS = 30 * DAY;
const RECENT_LOGIN_MS = 15 * MINUTE;

export interface StoredSession {
  /** The digest of the cookie's token. */
  _id: string;
  /** Names the session in a JWT, without giving the token away. */
  sessionId: string;
  userId: string;
  browser?: string;
  /** Its login gave a one-time code, or it confirmed the setup. */
  passedSecondFactor?: true;
  /** The second factor's `Setup`, as encrypted JSON. It is kept until it is confirmed, since a phone may reload the page while the authenticator app is in front. */
  encryptedSetup?: string;
  loggedInAt: Date;
  usedAt?: Date;
  expiresAt: Date;
}

export function expiryAfterUse(loggedInAt: Date, now: Date): Date {
  const [idle, oldest] = [after(now, MAX_IDLE_MS), after(loggedInAt, MAX_SESSION_MS)];
  return idle < oldest ? idle : oldest;
}

export function loggedInRecently({ loggedInAt }: Identity, now: Date): boolean {
  return now.getTime() - loggedInAt < RECENT_LOGIN_MS;
}
