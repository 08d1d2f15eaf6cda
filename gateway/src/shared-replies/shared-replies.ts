import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sendRefusal } from '@filmhold/service-kit/http/send';
import type { AskPeer } from '@filmhold/service-kit/peers';
import type { Log } from '@filmhold/service-kit/process/log';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import { unavailable } from '@filmhold/service-kit/refusal';
import type { Settings } from '../settings.ts';
import { createVisitorReader, type SharedReply } from './read-as-visitor.ts';
import { createReplyCache } from './reply-cache.ts';
import { type SharedCall, sharedCallFor } from './shared-calls.ts';
import { watchChanges } from './watch-changes.ts';

export interface SharedReplies {
  /** Answers the request if it is a public read, and tells whether it was. */
  serve: (request: IncomingMessage, response: ServerResponse) => boolean;
  noteWrite: () => void;
}

const MEGABYTE = 1024 * 1024;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/;

async function compressed(reply: SharedReply): Promise<SharedReply> {
  if (!/json|xml|text/.test(reply.type)) return reply;
  // Copied, because zlib's result holds on to a whole 16 kB chunk.
  return { ...reply, body: Buffer.from(new Uint8Array(await promisify(gzip)(reply.body)).buffer), encoding: 'gzip' };
}

/** Public lists and pages are most of the traffic, so they skip Express and the session exchange, and are remembered. */
export function createSharedReplies(settings: Settings, ask: AskPeer, log: Log): SharedReplies {
  const read = createVisitorReader(settings.PRODUCTION_URL);
  const cache = settings.REPLY_CACHE_MB > 0 ? createReplyCache(settings.REPLY_CACHE_MB * MEGABYTE) : undefined;
  const changes = watchChanges(ask, (tags) => cache?.forget(tags));

  async function replyTo({ url = '', headers }: IncomingMessage, { productionId }: SharedCall): Promise<SharedReply> {
    if (!cache || !(changes.isCurrent() || (await changes.catchUp()))) return read(url);
    return ACCEPTS_GZIP.test(headers['accept-encoding'] ?? '')
      ? cache.get(`gzip ${url}`, productionId, () => read(url).then(compressed))
      : cache.get(url, productionId, () => read(url));
  }

  return {
    noteWrite: changes.noteWrite,
    serve(request, response) {
      const call = sharedCallFor(request);
      if (!call) return false;
      nameRoute(response, call.name);
      replyTo(request, call).then(
        ({ status, type, body, encoding }) => {
          if (encoding) response.setHeader('content-encoding', encoding);
          // No cache further out would hear of a change.
          response.writeHead(status, {
            'content-type': type,
            'content-length': body.length,
            'cache-control': 'no-store',
          });
          response.end(body);
        },
        (error: unknown) => {
          log.warn({ err: error, target: 'production' }, 'no reply');
          sendRefusal(response, unavailable());
        },
      );
      return true;
    },
  };
}
