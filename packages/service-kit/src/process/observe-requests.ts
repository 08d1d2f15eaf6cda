import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { gatewayHeaders } from '@filmhold/contracts/services';
import { Histogram, type Registry } from 'prom-client';
import type { Log } from './log.ts';
import { withRequestId } from './request-context.ts';

export type Listener = (request: IncomingMessage, response: ServerResponse) => void;

const routeNames = new WeakMap<ServerResponse, string>();

/** Names the route in metrics. Paths hold ids, so they would make a series each. */
export function nameRoute(response: ServerResponse, name: string): void {
  routeNames.set(response, name);
}

/** Query strings hold tokens and addresses, so they are never logged. */
export function pathOf({ url = '' }: IncomingMessage): string {
  const queryStart = url.indexOf('?');
  return queryStart === -1 ? url : url.slice(0, queryStart);
}

/** Gives each request an id, a log line and a place in the metrics. */
export function observeRequests(log: Log, metrics: Registry, listener: Listener): Listener {
  const durations = new Histogram({
    name: 'filmhold_http_request_duration_seconds',
    help: 'Time from a request to the end of its reply',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers: [metrics],
  });
  return (request, response) => {
    const started = performance.now();
    const path = pathOf(request);
    const given = request.headers[gatewayHeaders.requestId];
    const requestId = typeof given === 'string' && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
    response.setHeader(gatewayHeaders.requestId, requestId);
    response.once('close', () => {
      const ms = performance.now() - started;
      const status = response.headersSent ? response.statusCode : 499;
      durations.observe({ route: routeNames.get(response) ?? 'other', status }, ms / 1000);
      log.info({ requestId, method: request.method, path, status, ms: Math.round(ms) }, 'request');
    });
    withRequestId(requestId, () => listener(request, response));
  };
}
