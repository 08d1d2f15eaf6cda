import type * as z from 'zod';
import type { ServiceName } from './services.ts';

export type Asker = ServiceName | 'gateway';

/**
 * A call that one slice makes to another when the reply must be current. Its name begins with the service that serves it.
 * It needs that service's credential, and the gateway never routes it.
 */
export interface InternalCall {
  summary: string;
  /** Addresses, credentials and network policies all follow from this list. */
  askedBy: readonly Asker[];
  /** The field of `GET /api/currentuser` in which the gateway puts the reply's `count`. */
  badge?: string;
  request: z.ZodType;
  reply: z.ZodType;
}

export type InternalCalls = Record<`${ServiceName}/${string}`, InternalCall>;

/** `auth/session` is served by auth as `POST /internal/session`. */
export function internalAddress(name: string): { service: ServiceName; path: string } {
  const [service, call] = name.split('/') as [ServiceName, string];
  return { service, path: `/internal/${call}` };
}

export function servicesBehind(calls: InternalCalls): ServiceName[] {
  return [...new Set(Object.keys(calls).map((name) => internalAddress(name).service))];
}
