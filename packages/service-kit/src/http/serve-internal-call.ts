import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { InternalCall } from '@filmhold/contracts/common/internal-call';
import type { RequestHandler } from 'express';
import { digest } from '../digest.ts';
import { nameRoute } from '../process/observe-requests.ts';
import { Refusal } from '../refusal.ts';
import { bearerToken } from './identify.ts';
import { parseInput, readJson } from './parse-input.ts';
import { sendJson } from './send.ts';

export function requireCredential(request: IncomingMessage, credential: string): void {
  if (timingSafeEqual(Buffer.from(digest(bearerToken(request) ?? '')), Buffer.from(digest(credential)))) return;
  throw new Refusal(401, 'bad_credential', 'Ingen adgang.');
}

export function serveInternalCall(
  name: string,
  call: InternalCall,
  credential: string,
  handler: (request: unknown) => Promise<object>,
): RequestHandler {
  return async (request, response) => {
    nameRoute(response, name);
    requireCredential(request, credential);
    sendJson(response, 200, await handler(parseInput(call.request, await readJson(request, response))));
  };
}
