import type { IncomingMessage } from 'node:http';
import { pathOf } from '@filmhold/service-kit/process/observe-requests';
import { notFound } from '@filmhold/service-kit/refusal';

const LEAVES_ITS_FOLDER = /\\|\/(?:\.|%2e){1,2}(?:\/|$)/i;
const NOT_PUBLIC = /^\/+(?:internal|metrics)(?:\/|$)/i;

/** A path that a server behind the gateway might resolve to somewhere else, such as /internal, goes nowhere. */
export function refuseOddPaths(request: IncomingMessage): void {
  const path = pathOf(request);
  const odd = !path.startsWith('/') || path.includes('#') || LEAVES_ITS_FOLDER.test(path) || NOT_PUBLIC.test(path);
  if (odd) throw notFound();
}
