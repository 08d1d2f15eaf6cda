import type { IncomingMessage } from 'node:http';
import { SESSION_COOKIE } from '@filmhold/contracts/auth/cookies';
import { pathOf } from '@filmhold/service-kit/process/observe-requests';
import type { CachedCall } from '../directory/routes.ts';

export interface CachedRead {
  call: CachedCall;
  /** What is asked for, and cached under. */
  url: string;
  /** The path's `:id`. Without it, any change in the service may alter the reply. */
  tag: string | undefined;
}

/** Leaves out what no reply depends on, such as the `fbclid` that makes each click on a shared link unique. */
export function urlWithOnly(request: Pick<IncomingMessage, 'url'>, known: string[]): string {
  const path = pathOf(request);
  if (path === request.url) return path;
  const query = [...new URLSearchParams(request.url?.slice(path.length))].filter(([name]) => known.includes(name));
  return query.length > 0 ? `${path}?${new URLSearchParams(query).toString()}` : path;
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
    return isPersonal
      ? undefined
      : { call, url: call.query ? urlWithOnly(request, call.query) : (request.url ?? ''), tag: match[1] };
  }
  return undefined;
}
