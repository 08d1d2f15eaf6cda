import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { sendRefusal } from '@filmhold/service-kit/http/send';
import type { AskByShape } from '@filmhold/service-kit/peers';
import type { Log } from '@filmhold/service-kit/process/log';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import { unavailable } from '@filmhold/service-kit/refusal';
import type { Directory } from '../directory/directory.ts';
import type { Settings } from '../settings.ts';
import { type CachedRead, cachedReadOf } from './cached-calls.ts';
import { createVisitorReader, type PublicReply } from './read-as-visitor.ts';
import { createReplyCache } from './reply-cache.ts';
import { watchChanges } from './watch-changes.ts';

export interface CachedReads {
  /** Answers the request if it is a public read, and tells whether it was. */
  serve: (request: IncomingMessage, response: ServerResponse) => boolean;
  noteWrite: (service: string) => void;
}

const MEGABYTE = 1024 * 1024;
const ACCEPTS_GZIP = /\bgzip\b(?!\s*;\s*q=0(?:\.0*)?\s*(?:,|$))/;

async function compressed(reply: PublicReply): Promise<PublicReply> {
  if (!/json|xml|text/.test(reply.type)) return reply;
  // Copied, because zlib's result holds on to a whole 16 kB chunk.
  return { ...reply, body: Buffer.from(new Uint8Array(await promisify(gzip)(reply.body)).buffer), encoding: 'gzip' };
}

/** Public lists and pages are most of the traffic, so they skip Express and the session exchange, and are cached. */
export function createCachedReads(settings: Settings, directory: Directory, ask: AskByShape, log: Log): CachedReads {
  const cache = settings.REPLY_CACHE_MB > 0 ? createReplyCache(settings.REPLY_CACHE_MB * MEGABYTE) : undefined;
  const sources = new Map(
    Object.entries(settings.serviceUrls).map(([service, url]) => [
      service,
      { read: createVisitorReader(url), changes: watchChanges(service, ask, (tags) => cache?.forget(service, tags)) },
    ]),
  );

  async function replyTo({ url = '', headers }: IncomingMessage, { call, tag }: CachedRead): Promise<PublicReply> {
    const { service } = call;
    const source = sources.get(service);
    if (!source) throw new Error(`There is no service ${service}`);
    const { read, changes } = source;
    if (!cache || !(changes.isCurrent() || (await changes.catchUp()))) return read(url);
    return ACCEPTS_GZIP.test(headers['accept-encoding'] ?? '')
      ? cache.get(`gzip ${url}`, { service, tag }, () => read(url).then(compressed))
      : cache.get(url, { service, tag }, () => read(url));
  }

  return {
    noteWrite: (service) => sources.get(service)?.changes.noteWrite(),
    serve(request, response) {
      const cachedRead = cachedReadOf(request, directory.routes().cachedCalls);
      if (!cachedRead) return false;
      nameRoute(response, cachedRead.call.name);
      replyTo(request, cachedRead).then(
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
          log.warn({ err: error, target: cachedRead.call.service }, 'no reply');
          sendRefusal(response, unavailable());
        },
      );
      return true;
    },
  };
}
