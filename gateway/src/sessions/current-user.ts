import type { Reply } from '@filmhold/contracts/calls';
import { sendJson } from '@filmhold/service-kit/http/send';
import type { AskPeer } from '@filmhold/service-kit/peers';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import type { RequestHandler } from 'express';
import type { Sessions } from './sessions.ts';

type BadgeQuestion = 'production/unseen-applications' | 'messaging/unread-messages';

const BADGE_TIMEOUT_MS = 500;

export function currentUser(sessions: Sessions, ask: AskPeer): RequestHandler {
  /** A service that is slow or down costs its badge, not the login. */
  function badge(question: BadgeQuestion, userId: string): Promise<number> {
    return ask(question, { userId }, { timeoutMs: BADGE_TIMEOUT_MS }).then(
      ({ count }) => count,
      () => 0,
    );
  }

  return async (request, response) => {
    nameRoute(response, 'GET /api/currentuser');
    const reply = (body: Reply<'GET /api/currentuser'>): void => sendJson(response, 200, body);
    const user = (await sessions.of(request))?.user;
    if (!user) return reply({ success: true, status: false });
    const [productionNotifications, unreadMessages] = await Promise.all([
      badge('production/unseen-applications', user.id),
      badge('messaging/unread-messages', user.id),
    ]);
    reply({ success: true, status: true, ...user, productionNotifications, unreadMessages });
  };
}
