import type { IncomingMessage } from 'node:http';
import { SESSION_COOKIE } from '@filmhold/contracts/services';
import { pathOf } from '@filmhold/service-kit/process/observe-requests';
import type { CachedCall } from '../directory/routes.ts';

export interface CachedRead {
  call: CachedCall;
  /** The path's `:id`. Without it, any change in the service may alter the reply. */
  tag: string | undefined;
}

/** The call, if its service says that this caller gets the same reply as any visitor. */
export function cachedReadOf(
  request: Pick<IncomingMessage, 'method' | 'url' | 'headers'>,
  calls: CachedCall[],
): CachedRead | undefined {
  if (request.method !== 'GET') return undefined;
  const path = pathOf(request);
  for (const call of calls) {
    const match = call.pattern.exec(path);
    if (!match) continue;
    const isPersonal = call.sharedWith === 'visitors' && request.headers.cookie?.includes(SESSION_COOKIE);
    return isPersonal ? undefined : { call, tag: match[1] };
  }
  return undefined;
}
