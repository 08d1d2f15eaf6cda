import type { IncomingMessage } from 'node:http';
import { forbidden } from '@filmhold/service-kit/refusal';
import type { Settings } from '../settings.ts';

/** Browsers name the page that a write comes from. A request without `Origin` is no browser's, and passes. */
export function refuseForeignOrigins({ PUBLIC_URL }: Settings): (request: IncomingMessage) => void {
  const site = new URL(PUBLIC_URL);
  return ({ method, headers: { origin, host } }) => {
    // The site may also be reached under another name, such as 127.0.0.1 or a forwarded port.
    const ours = origin === undefined || origin === site.origin || origin === `${site.protocol}//${host}`;
    if (ours || method === 'GET' || method === 'HEAD') return;
    throw forbidden('Forespørgslen kom fra en anden side og blev afvist.', 'foreign_origin');
  };
}
