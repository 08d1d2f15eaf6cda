import type { ErrorRequestHandler } from 'express';
import { isDatabaseDown } from '../database/errors.ts';
import type { Log } from '../process/log.ts';
import { invalid, notFound, Refusal, tooLarge, unavailable } from '../refusal.ts';
import { sendRefusal } from './send.ts';

export function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (isDatabaseDown(error)) return unavailable(error);
  if (error instanceof URIError) return notFound();
  // Express's body parser marks what the client got wrong with a status.
  const status = error instanceof Error && 'status' in error ? Number(error.status) : 500;
  if (status === 413) return tooLarge();
  if (status >= 400 && status < 500) return invalid('Det, du sendte, kunne ikke læses.');
  return new Refusal(500, 'internal', 'Serverfejl.', { cause: error });
}

export function handleErrors(log: Log): ErrorRequestHandler {
  return (error, _request, response, _next) => {
    const refusal = refusalFor(error);
    if (refusal.status === 503) log.warn({ err: refusal.cause }, 'a dependency is unavailable');
    if (refusal.status === 500) log.error({ err: refusal.cause }, 'request failed');
    sendRefusal(response, refusal);
  };
}
