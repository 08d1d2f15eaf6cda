import { type Addressed, provenAddress } from '@filmhold/contracts/common/identity';
import { badgeCount } from '@filmhold/contracts/common/standard-internal-calls';
import { sendJson } from '@filmhold/service-kit/http/send';
import type { AskByShape } from '@filmhold/service-kit/peers';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import type { RequestHandler } from 'express';
import type { Directory } from '../directory/directory.ts';
import type { Sessions } from './sessions.ts';

const BADGE_TIMEOUT_MS = 500;

export function currentUser(sessions: Sessions, directory: Directory, ask: AskByShape): RequestHandler {
  /** A service that is slow or down costs its badge, not the login. */
  function count(call: string, user: Addressed): Promise<number | undefined> {
    const request = { userId: user.id, email: provenAddress(user) };
    return ask(call, badgeCount, request, { timeoutMs: BADGE_TIMEOUT_MS }).then(
      (answer) => answer.count,
      () => undefined,
    );
  }

  return async (request, response) => {
    nameRoute(response, 'GET /api/currentuser');
    const user = (await sessions.of(request))?.user;
    if (!user) return sendJson(response, 200, { success: true, status: false });
    const badges = await Promise.all(
      Object.entries(directory.routes().badges).map(async ([field, call]) => ({
        field,
        answer: await count(call, user),
      })),
    );
    const unknown = badges.flatMap(({ field, answer }) => (answer === undefined ? field : []));
    sendJson(response, 200, {
      // The badges come first, so that none can take the place of a field of the user.
      ...Object.fromEntries(badges.map(({ field, answer = 0 }) => [field, answer])),
      unknownCounts: unknown.length > 0 ? unknown : undefined,
      success: true,
      status: true,
      ...user,
    });
  };
}
