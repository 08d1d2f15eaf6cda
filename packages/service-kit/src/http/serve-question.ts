import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { type QuestionName, questions } from '@filmhold/contracts/questions';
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

export function serveQuestion(
  name: QuestionName,
  credential: string,
  answer: (asked: unknown) => Promise<object>,
): RequestHandler {
  return async (request, response) => {
    nameRoute(response, name);
    requireCredential(request, credential);
    sendJson(response, 200, await answer(parseInput(questions[name].ask, await readJson(request, response))));
  };
}
