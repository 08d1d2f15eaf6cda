import { gatewayHeaders, type ServiceName } from '@filmhold/contracts/services';
import type { Log } from '@filmhold/service-kit/process/log';
import { nameRoute, pathOf } from '@filmhold/service-kit/process/observe-requests';
import { notFound } from '@filmhold/service-kit/refusal';
import { SECOND } from '@filmhold/service-kit/time';
import type { Request, RequestHandler } from 'express';
import { clientAddress } from '../guards/client-address.ts';
import type { Sessions } from '../sessions/sessions.ts';
import type { Settings } from '../settings.ts';
import { proxyTo, stripIdentity, type Target } from './proxy-to.ts';
import { serviceFor } from './service-for.ts';

// With the wait for auth before it, a frozen service still gives a 503 within 10 seconds.
const PATIENCE_MS = 7 * SECOND;

export function routeToServices(
  settings: Settings,
  sessions: Sessions,
  noteWrite: () => void,
  log: Log,
): RequestHandler {
  const proxy = (name: ServiceName, url: string, onReply?: Target['onReply']): ReturnType<typeof proxyTo> =>
    proxyTo({ name, url, patienceMs: PATIENCE_MS, onReply }, log);
  const proxies = {
    // A logout shows in the very next request through this replica.
    auth: proxy('auth', settings.AUTH_URL, sessions.forget),
    production: proxy('production', settings.PRODUCTION_URL, ({ method }) => method === 'GET' || noteWrite()),
    messaging: proxy('messaging', settings.MESSAGING_URL),
    upload: proxy('upload', settings.UPLOAD_URL),
    mail: proxy('mail', settings.MAIL_URL),
  };

  /** Trades the session cookie for the JWT that services trust. */
  async function identify(request: Request, service: ServiceName): Promise<void> {
    const { headers } = request;
    const { cookie } = headers;
    const [checked] = await Promise.allSettled([sessions.of(request)]);
    stripIdentity(request);
    headers[gatewayHeaders.clientAddress] = clientAddress(request, settings.TRUSTED_PROXY_HOPS);
    if (checked.status === 'rejected') headers[gatewayHeaders.sessionUnchecked] = 'true';
    else if (checked.value) headers.authorization = `Bearer ${checked.value.jwt}`;
    if (service === 'auth' && cookie) headers.cookie = cookie;
  }

  return async (request, response, next) => {
    const path = pathOf(request);
    const service = serviceFor(path);
    if (!service) return next(/^\/api(?:\/|$)/.test(path) ? notFound() : undefined);
    nameRoute(response, service);
    await identify(request, service);
    await proxies[service](request, response);
  };
}
