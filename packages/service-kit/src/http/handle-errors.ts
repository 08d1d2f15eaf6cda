import type { ErrorRequestHandler } from 'express';
import { isDatabaseDown } from '../database/errors.ts';
import type { Log } from '../process/log.ts';
import { type Refusal, unavailable } from '../refusal.ts';
import { errorHandler, httpRefusalFor } from './error-handler.ts';

export function refusalFor(error: unknown): Refusal {
  return isDatabaseDown(error) ? unavailable(error) : httpRefusalFor(error);
}

export function handleErrors(log: Log): ErrorRequestHandler {
  return errorHandler(log, refusalFor);
}
