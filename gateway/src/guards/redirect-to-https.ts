import type { Listener } from '@filmhold/service-kit/process/observe-requests';
import type { Settings } from '../settings.ts';

/** Here and not on the Ingress, since each controller has annotations of its own for it. They all send this header. */
export function redirectToHttps({ PUBLIC_URL }: Settings, listener: Listener): Listener {
  const { origin } = new URL(PUBLIC_URL);
  return (request, response) => {
    if (request.headers['x-forwarded-proto'] !== 'http') return listener(request, response);
    response.writeHead(308, { location: origin + (request.url?.startsWith('/') ? request.url : '/') }).end();
  };
}
