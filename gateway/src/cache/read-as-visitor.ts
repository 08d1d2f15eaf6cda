import { Agent, get, type IncomingHttpHeaders } from 'node:http';
import { get as getSecurely } from 'node:https';
import { correlationHeaders } from '@filmhold/service-kit/process/correlation-headers';
import { SECOND } from '@filmhold/service-kit/time';
import { IDLE_MS } from '../routing/proxy-to.ts';

export interface RawReply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export type VisitorReader = (url: string, encoding?: string) => Promise<RawReply>;

/** Nothing of the client's request but its URL is passed on, so nothing personal can get into a cached reply. */
export function createVisitorReader(sliceUrl: string, timeout = 7 * SECOND): VisitorReader {
  const { protocol, hostname, port, pathname } = new URL(sliceUrl);
  const [send, agent] = protocol === 'http:' ? [get, new Agent({ keepAlive: true, timeout: IDLE_MS })] : [getSecurely];
  const base = pathname.replace(/\/$/, '');

  return function read(url, encoding = 'identity'): Promise<RawReply> {
    const headers = { ...correlationHeaders(), 'accept-encoding': encoding };
    return new Promise((resolve, reject) => {
      const request = send({ hostname, port, path: base + url, agent, headers, timeout }, (reply) => {
        const chunks: Buffer[] = [];
        reply.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
        reply.on('end', () =>
          resolve({ status: reply.statusCode ?? 503, headers: reply.headers, body: Buffer.concat(chunks) }),
        );
      });
      request.on('timeout', () => request.destroy(new Error('No reply in time')));
      // A kept-alive connection may have died with its replica. A read is safe to send again.
      request.on('error', (error: NodeJS.ErrnoException) =>
        request.reusedSocket && error.code === 'ECONNRESET' ? resolve(read(url, encoding)) : reject(error),
      );
    });
  };
}
