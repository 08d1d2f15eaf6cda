import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import type { SliceReply } from '@filmhold/service-kit/http/slice-client';

/** What makes a cached reply stale. */
export interface Source {
  /** Without one, a change in any service does. */
  service?: string;
  /** Without one, any change in the service does. */
  tag?: string;
}

/** A reply that is ready to send to anyone. */
export interface PublicReply {
  status: number;
  headers: OutgoingHttpHeaders;
  body: Buffer;
  /** Without one, it is not kept. */
  source: Source | undefined;
}

/** The body is copied, since a small buffer holds on to the whole chunk that it was cut from. */
export function publicReply({ status, headers, body }: SliceReply, kept: string[], source?: Source): PublicReply {
  const passed = Object.entries(headers).filter(([name]) => kept.includes(name));
  return {
    status,
    headers: { ...Object.fromEntries(passed), 'content-length': body.length },
    body: Buffer.from(new Uint8Array(body).buffer),
    source: status === 200 ? source : undefined,
  };
}

const accepting = (encoding: string): RegExp => new RegExp(`\\b${encoding}\\b(?!\\s*;\\s*q=0(?:\\.0*)?\\s*(?:,|$))`);
const ACCEPTS = { br: accepting('br'), gzip: accepting('gzip') };

export function accepts({ headers }: IncomingMessage, encoding: keyof typeof ACCEPTS): boolean {
  return ACCEPTS[encoding].test(headers['accept-encoding'] ?? '');
}
