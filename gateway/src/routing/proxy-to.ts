import { Agent, type IncomingMessage, ServerResponse } from 'node:http';
import { gatewayHeaders } from '@filmhold/contracts/gateway/headers';
import { sendRefusal } from '@filmhold/service-kit/http/send';
import { IDLE_MS } from '@filmhold/service-kit/http/slice-client';
import { correlationHeaders } from '@filmhold/service-kit/process/correlation-headers';
import type { Log } from '@filmhold/service-kit/process/log';
import { unavailable } from '@filmhold/service-kit/refusal';
import { TRACEPARENT } from '@filmhold/service-kit/tracing/spans';
import { createProxyMiddleware, proxyEventsPlugin, type RequestHandler } from 'http-proxy-middleware';

export interface Target {
  name: string;
  url: string;
  /** How long the target may stay silent. */
  timeoutMs: number;
  onReply?: (request: IncomingMessage) => void;
  onDown?: (response: ServerResponse) => void;
}

/** Removes whatever a client sent to pass for someone else, and the cookies, which only auth may see. */
export function stripIdentity({ headers }: IncomingMessage): void {
  for (const name of ['authorization', 'cookie', TRACEPARENT, ...Object.values(gatewayHeaders)]) delete headers[name];
  Object.assign(headers, correlationHeaders());
}

export function proxyTo({ name, url, timeoutMs, onReply, onDown }: Target, log: Log): RequestHandler {
  return createProxyMiddleware({
    target: url,
    agent: url.startsWith('http:') ? new Agent({ keepAlive: true, timeout: IDLE_MS }) : undefined,
    proxyTimeout: timeoutMs,
    ejectPlugins: true,
    plugins: [proxyEventsPlugin],
    on: {
      proxyRes(reply, request) {
        // They describe the connection behind the gateway, not the client's.
        delete reply.headers.connection;
        delete reply.headers['keep-alive'];
        onReply?.(request);
      },
      error(error, request, response) {
        log.warn({ err: error, target: name }, 'no reply');
        // The client's next request on this connection would wait behind the unread rest of the body.
        request.unpipe().resume();
        if (!(response instanceof ServerResponse) || response.headersSent) response.destroy();
        else if (onDown) onDown(response);
        else sendRefusal(response, unavailable());
      },
    },
  });
}
