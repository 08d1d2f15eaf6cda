import type { IncomingMessage, ServerResponse } from 'node:http';
import { gatewayHeaders } from '@filmhold/contracts/gateway/headers';
import type { Log } from '@filmhold/service-kit/process/log';
import { nameRoute, pathOf } from '@filmhold/service-kit/process/observe-requests';
import { notFound, unavailable } from '@filmhold/service-kit/refusal';
import { SECOND } from '@filmhold/service-kit/time';
import type { Directory } from '../directory/directory.ts';
import { clientAddress } from '../guards/client-address.ts';
import type { Sessions } from '../sessions/sessions.ts';
import type { Settings } from '../settings.ts';
import { proxyTo, stripIdentity } from './proxy-to.ts';

// With the wait for auth before it, a frozen service still gives a 503 within 10 seconds.
const TIMEOUT_MS = 7 * SECOND;

interface Parts {
  settings: Settings;
  directory: Directory;
  sessions: Sessions;
  noteWrite: (service: string) => void;
  log: Log;
}

/** Calls `next` for a path that is no service's. */
type ServiceRoute = (request: IncomingMessage, response: ServerResponse, next: () => void) => Promise<void>;

export function routeToServices({ settings, directory, sessions, noteWrite, log }: Parts): ServiceRoute {
  function afterReply(service: string, request: IncomingMessage): void {
    // An ended session shows in the very next request through this replica.
    if (service === 'auth') sessions.forget(request);
    if (request.method !== 'GET') noteWrite(service);
  }
  const proxies = new Map(
    Object.entries(settings.serviceUrls).map(([name, url]) => [
      name,
      proxyTo({ name, url, timeoutMs: TIMEOUT_MS, onReply: (request) => afterReply(name, request) }, log),
    ]),
  );

  /** Trades the session cookie for the JWT that services trust. */
  async function identify(request: IncomingMessage, service: string): Promise<void> {
    const { headers } = request;
    const { cookie } = headers;
    const [checked] = await Promise.allSettled([sessions.of(request)]);
    stripIdentity(request);
    headers[gatewayHeaders.clientAddress] = clientAddress(request, settings.TRUSTED_PROXY_HOPS);
    if (checked.status === 'rejected') headers[gatewayHeaders.sessionUnchecked] = 'true';
    else if (checked.value) headers.authorization = `Bearer ${checked.value.jwt}`;
    if (service === 'auth' && cookie) headers.cookie = cookie;
  }

  /** Resolves to nothing for a page. A call that no service claims may have been released a moment ago. */
  async function ownerOf(path: string): Promise<string | undefined> {
    const known = directory.routes().serviceFor(path);
    // A file such as `/sitemap.xml` may belong to a service that has yet to be reached.
    const mayBeCall = /^\/api(?:\/|$)/.test(path) || (!directory.isComplete() && /^\/[^/]+\.\w+$/.test(path));
    if (known || !mayBeCall) return known;
    await directory.refresh();
    const found = directory.routes().serviceFor(path);
    if (found) return found;
    throw directory.isComplete() ? notFound() : unavailable();
  }

  return async (request, response, next) => {
    const service = await ownerOf(pathOf(request));
    if (!service) return next();
    nameRoute(response, service);
    await identify(request, service);
    if (!request.socket.destroyed) await proxies.get(service)?.(request, response);
  };
}
