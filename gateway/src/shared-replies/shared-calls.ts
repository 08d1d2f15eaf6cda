import type { IncomingMessage } from 'node:http';
import { splitCallName } from '@filmhold/contracts/call-address';
import { calls } from '@filmhold/contracts/calls';
import type { Call } from '@filmhold/contracts/calls/call';
import { SESSION_COOKIE } from '@filmhold/contracts/services';
import { pathOf } from '@filmhold/service-kit/process/observe-requests';

export interface SharedCall {
  name: string;
  /** The one production that the reply is about. Without it, any change may alter the reply. */
  productionId: string | undefined;
}

const sharedCalls = Object.entries<Call>(calls)
  .filter(([, { shared }]) => shared)
  .map(([name, { shared }]) => {
    const pattern = splitCallName(name)
      .path.replaceAll('.', '\\.')
      .replace(':id', '([0-9a-f]{24})')
      .replace(/:\w+/g, '[\\w-]+');
    return { name, shared, pattern: new RegExp(`^${pattern}$`) };
  });

/** The call, if the contracts say that this caller gets the same reply as any visitor. */
export function sharedCallFor(request: IncomingMessage): SharedCall | undefined {
  if (request.method !== 'GET') return undefined;
  const path = pathOf(request);
  for (const { name, shared, pattern } of sharedCalls) {
    const match = pattern.exec(path);
    if (!match) continue;
    const isPersonal = shared === 'visitors' && request.headers.cookie?.includes(SESSION_COOKIE);
    return isPersonal ? undefined : { name, productionId: match[1] };
  }
  return undefined;
}
