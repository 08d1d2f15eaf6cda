import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Listener } from './observe-requests.ts';

// Longer than a proxy keeps an idle connection (Traefik: 90 seconds), so it never reuses one that is closing.
const KEEP_ALIVE_MS = 125_000;
// Node's own five minutes would cut the largest upload on a poor line.
const WHOLE_REQUEST_MS = 900_000;
const LAST_REQUEST_MS = 15_000;

export async function listenOn(listener: Listener, port: number, host: string): Promise<Server> {
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: WHOLE_REQUEST_MS }, listener);
  // With no host, Node takes `::` where there is IPv6, and `0.0.0.0` elsewhere.
  server.listen(port, host === '::' ? undefined : host);
  await once(server, 'listening');
  return server;
}

export function urlOf(server: Server): string {
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Takes no new connection, and waits a while for the requests under way. */
export async function closeServer(server: Server): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), 100);
  const cutOff = setTimeout(() => server.closeAllConnections(), LAST_REQUEST_MS);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(idle);
  clearTimeout(cutOff);
}
