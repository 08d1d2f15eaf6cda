import type { ServerResponse } from 'node:http';
import type { ErrorRequestHandler } from 'express';
import type { Log } from '../process/log.ts';
import { invalid, notFound, Refusal, tooLarge } from '../refusal.ts';
import { sendRefusal } from './send.ts';

export function httpRefusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof URIError) return notFound();
  // Express's body parser marks what the client got wrong with a status.
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  if (status === 413) return tooLarge();
  if (status >= 400 && status < 500) return invalid('Det, du sendte, kunne ikke læses.');
  return new Refusal(500, 'internal', 'Serverfejl.', { cause: error });
}

/** Logs what is the server's fault, and replies. */
export function sendError(log: Log, response: ServerResponse, refusal: Refusal): void {
  if (refusal.code === 'unavailable') log.warn({ err: refusal.cause }, 'a dependency is unavailable');
  if (refusal.status === 500) log.error({ err: refusal.cause }, 'request failed');
  sendRefusal(response, refusal);
}

/** For a process with no database. A service uses `handleErrors`, which also knows MongoDB's errors. */
export function errorHandler(log: Log, refusalFor = httpRefusalFor): ErrorRequestHandler {
  return (error, _request, response, _next) => sendError(log, response, refusalFor(error));
}
