import type { IncomingMessage } from 'node:http';
import { cookieName, LOGOUT_COOKIE, SESSION_COOKIE } from '@filmhold/contracts/auth/cookies';
import { session } from '@filmhold/contracts/auth/internal-calls/for-gateway';
import type { AskByShape } from '@filmhold/service-kit/peers';
import { SECOND } from '@filmhold/service-kit/time';
import { parseCookie } from 'cookie';
import { LRUCache } from 'lru-cache';
import type * as z from 'zod';

export type Session = z.infer<typeof session.reply>['session'];

export interface Sessions {
  /** Null for a visitor. Throws a 503 when there is a cookie that auth cannot check. */
  of: (request: IncomingMessage) => Promise<Session>;
  forget: (request: IncomingMessage) => void;
}

/** An answer is cached for one second, so a revoked session ends on every replica without an event. */
export function createSessions(ask: AskByShape, publicUrl: string): Sessions {
  const [cookie, logoutCookie] = [cookieName(SESSION_COOKIE, publicUrl), cookieName(LOGOUT_COOKIE, publicUrl)];
  const cookiesOf = ({ headers }: IncomingMessage): Partial<Record<string, string>> =>
    parseCookie(headers.cookie ?? '');
  const answers = new LRUCache<string, Promise<Session>>({ max: 10_000, ttl: SECOND });
  return {
    of(request) {
      const { [cookie]: token, [logoutCookie]: isLoggingOut } = cookiesOf(request);
      if (!token || isLoggingOut) return Promise.resolve(null);
      let answer = answers.get(token);
      if (!answer) {
        answer = ask('auth/session', session, { token }, { timeoutMs: 2.5 * SECOND }).then((found) => found.session);
        answers.set(token, answer);
      }
      return answer;
    },
    forget: (request) => answers.delete(cookiesOf(request)[cookie] ?? ''),
  };
}
