import type { ServerResponse } from 'node:http';
import type { Failure } from '@filmhold/contracts/failure';
import type { Refusal } from '../refusal.ts';

/** A reply is private unless its route has said otherwise. */
export function sendJson(response: ServerResponse, status: number, body: object): void {
  const json = JSON.stringify(body);
  if (!response.hasHeader('cache-control')) response.setHeader('cache-control', 'no-store');
  response.writeHead(status, {
    'content-type': 'application/json; charset=utf-8',
    'content-length': Buffer.byteLength(json),
  });
  response.end(json);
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
