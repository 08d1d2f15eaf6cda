import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { gatewayHeaders } from '@filmhold/contracts/gateway/headers';
import { Histogram, type Registry } from 'prom-client';
import { beginTrace, continueTrace, TRACEPARENT, withTraceparent } from '../tracing/spans.ts';
import type { Log } from './log.ts';
import { withRequestId } from './request-context.ts';

export type Listener = (request: IncomingMessage, response: ServerResponse) => void;

const routeNames = new WeakMap<ServerResponse, string>();

/** Names the route in metrics and traces. Paths hold ids, so they would make a series each. */
export function nameRoute(response: ServerResponse, name: string): void {
  routeNames.set(response, name);
}

/** Query strings hold tokens and addresses, so they are never logged. */
export function pathOf({ url = '' }: Pick<IncomingMessage, 'url'>): string {
  const queryStart = url.indexOf('?');
  return queryStart === -1 ? url : url.slice(0, queryStart);
}

/** An unsubscribe link holds its token in the path. */
function withoutToken(path: string): string {
  return path.replace(/(?<=\/unsubscribe\/).+/i, ':token');
}

/** Gives each request an id, a log line, a span and a place in the metrics. */
export function observeRequests(log: Log, metrics: Registry, listener: Listener, beginsTraces = false): Listener {
  const durations = new Histogram({
    name: 'filmhold_http_request_duration_seconds',
    help: 'Time from a request to the end of its reply',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 2.5, 10],
    registers: [metrics],
  });
  return (request, response) => {
    const started = performance.now();
    const path = withoutToken(pathOf(request));
    const given = request.headers[gatewayHeaders.requestId];
    const requestId = typeof given === 'string' && /^[\w-]{8,64}$/.test(given) ? given : randomUUID();
    response.setHeader(gatewayHeaders.requestId, requestId);
    const parent = request.headers[TRACEPARENT]?.toString();
    const span = beginsTraces ? beginTrace('request') : continueTrace('request', { kind: 'SERVER', parent });
    response.once('close', () => {
      const ms = performance.now() - started;
      const status = response.headersSent ? response.statusCode : 499;
      const route = routeNames.get(response) ?? 'other';
      durations.observe({ route, status }, ms / 1000);
      span?.end({
        name: route,
        failed: status >= 500,
        attributes: { 'http.request.method': request.method ?? '', 'http.response.status_code': status },
      });
      log.info({ requestId, method: request.method, path, status, ms: Math.round(ms) }, 'request');
    });
    withRequestId(requestId, () => withTraceparent(span?.traceparent, () => listener(request, response)));
  };
}
