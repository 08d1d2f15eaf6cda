import { Agent, get } from 'node:http';
import { get as getSecurely } from 'node:https';
import { CHANGE_TAG_HEADER } from '@filmhold/contracts/services';
import { correlationHeaders } from '@filmhold/service-kit/process/correlation-headers';
import { SECOND } from '@filmhold/service-kit/time';
import { IDLE_MS } from '../routing/proxy-to.ts';

export interface PublicReply {
  status: number;
  type: string;
  body: Buffer;
  tag: string | undefined;
  encoding?: 'gzip';
}

const TIMEOUT_MS = 7 * SECOND;

/** Nothing of the client's request but its URL is passed on, so nothing personal can get into a cached reply. */
export function createVisitorReader(serviceUrl: string): (url: string) => Promise<PublicReply> {
  const { protocol, hostname, port, pathname } = new URL(serviceUrl);
  const [send, agent] = protocol === 'http:' ? [get, new Agent({ keepAlive: true, timeout: IDLE_MS })] : [getSecurely];
  const base = pathname.replace(/\/$/, '');

  return function read(url: string): Promise<PublicReply> {
    const headers = correlationHeaders();
    return new Promise((resolve, reject) => {
      const request = send({ hostname, port, path: base + url, agent, headers, timeout: TIMEOUT_MS }, (reply) => {
        const chunks: Buffer[] = [];
        const [status, type] = [reply.statusCode ?? 503, reply.headers['content-type'] ?? ''];
        const tagged = reply.headers[CHANGE_TAG_HEADER]?.toString();
        const tag = tagged && decodeURIComponent(tagged);
        reply.on('data', (chunk: Buffer) => chunks.push(chunk)).on('error', reject);
        reply.on('end', () => resolve({ status, type, tag, body: Buffer.concat(chunks) }));
      });
      request.on('timeout', () => request.destroy(new Error('No reply in time')));
      // A kept-alive connection may have died with its replica. A read is safe to send again.
      request.on('error', (error: NodeJS.ErrnoException) =>
        request.reusedSocket && error.code === 'ECONNRESET' ? resolve(read(url)) : reject(error),
      );
    });
  };
}
