import type { ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Failure } from '@filmhold/contracts/common/failure';
import type { Request } from 'express';
import type { Refusal } from '../refusal.ts';

/** A smaller reply fits in a connection's first round trip as it is. */
const COMPRESS_FROM_BYTES = 8 * 1024;

/** A reply is private unless its route has said otherwise. */
function send(response: ServerResponse, status: number, json: string | Buffer): void {
  if (!response.hasHeader('cache-control')) response.setHeader('cache-control', 'no-store');
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'content-length': Buffer.byteLength(json),
  });
  response.end(json);
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  send(response, status, JSON.stringify(body));
}

/** Compresses a large reply for a client that takes gzip. */
export async function sendCompressedJson(request: Request, response: ServerResponse, body: object): Promise<void> {
  const json = JSON.stringify(body);
  if (json.length < COMPRESS_FROM_BYTES || !request.acceptsEncodings('gzip')) return send(response, 200, json);
  const compressed = await promisify(gzip)(json);
  response.setHeader('content-encoding', 'gzip').setHeader('vary', 'accept-encoding');
  send(response, 200, compressed);
}

export function sendRefusal(response: ServerResponse, { status, code, message, details }: Refusal): void {
  if (response.headersSent) {
    // Cutting the connection is the only way left to tell the client that the body is not whole.
    response.destroy();
    return;
  }
  response.setHeader('cache-control', 'no-store');
  response.removeHeader('content-disposition');
  if (details.retryAfterSeconds) response.setHeader('retry-after', details.retryAfterSeconds);
  const failure: Failure = { success: false, code, message, fields: details.fields, expired: details.expired };
  sendJson(response, status, failure);
}
