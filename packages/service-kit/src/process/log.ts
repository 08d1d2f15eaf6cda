import { type Logger, pino } from 'pino';
import { currentRequestId } from './request-context.ts';

export type Log = Logger;

const ADDRESS = /[^\s<>"'(),:;]+@[^\s<>"'(),:;/]+\.[^\s<>"'(),:;/]+/g;
const URL_SECRET = /\/\/[^\s/@]+@/g;

/** Drivers attach documents and addresses to their errors, so only the kind, code and a masked stack are logged. */
export function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    stack: (error.stack ?? error.message).replace(URL_SECRET, '//…@').replace(ADDRESS, '<address>'),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

export function createLog(name: string, level: string): Log {
  return pino({
    level,
    base: { name },
    mixin: () => ({ requestId: currentRequestId() }),
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: describeError },
  });
}
