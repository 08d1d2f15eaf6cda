import { randomInt } from 'node:crypto';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import { notLoggedIn, Refusal } from '@filmhold/service-kit/refusal';
import { SECOND } from '@filmhold/service-kit/time';
import { withTraceparent } from '@filmhold/service-kit/tracing/spans';
import type { RequestHandler } from 'express';
import type { Sessions } from '../sessions/sessions.ts';
import type { Settings } from '../settings.ts';
import { type Streams, writeTo } from './streams.ts';

export const MAX_STREAMS_PER_USER = 20;

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  // Proxies must neither compress nor buffer it.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
};

function tooMany(): Refusal {
  return new Refusal(429, 'too_often', 'Du har Filmhold åben i mange faner. Luk nogle af dem.', {
    retryAfterSeconds: 30,
  });
}

export function openStream({ HEARTBEAT_SECONDS }: Settings, sessions: Sessions, streams: Streams): RequestHandler {
  return async (request, response) => {
    nameRoute(response, 'GET /api/events');
    const userId = (await sessions.of(request))?.user.id;
    if (!userId) throw notLoggedIn();
    if (streams.countOf(userId) >= MAX_STREAMS_PER_USER) throw tooMany();
    // The client may have left while auth was asked.
    if (response.destroyed) return;
    response.writeHead(200, HEADERS).write(`retry: ${randomInt(SECOND, 3 * SECOND)}\n\n`);
    if (request.method === 'HEAD') return void response.end();

    async function beat(): Promise<void> {
      writeTo(response, ':\n\n');
      // While auth is down the stream stays: it carries only ids, and every refetch is checked.
      if ((await sessions.of(request).catch(() => undefined)) === null) response.end();
    }
    const heartbeat = setInterval(() => void withTraceparent(undefined, beat), HEARTBEAT_SECONDS * SECOND);
    response.once('close', () => clearInterval(heartbeat));
    streams.add(userId, response);
  };
}
