import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import type { Log } from '@filmhold/service-kit/process/log';
import { nameRoute } from '@filmhold/service-kit/process/observe-requests';
import { notFound } from '@filmhold/service-kit/refusal';
import { MINUTE, SECOND } from '@filmhold/service-kit/time';
import type { RequestHandler } from 'express';
import type { Settings } from '../settings.ts';
import { proxyTo, stripIdentity } from './proxy-to.ts';

export interface FrontEnds {
  route: RequestHandler;
  /** Passes on the WebSockets of hot reload. */
  upgrade: (request: IncomingMessage, socket: Socket, head: Buffer) => void;
}

// A browser has six connections to the site, and preloads to a hung remote would hold them all.
const REMOTE_TIMEOUT_MS = 3 * SECOND;
const SHELL_TIMEOUT_MS = 7 * SECOND;

const SHELL_DOWN_PAGE = `<!doctype html><html lang="da"><meta charset="utf-8">
<meta name="viewport" content="width=device-width"><meta name="color-scheme" content="light dark">
<title>Filmhold svarer ikke</title><h1>Filmhold svarer ikke lige nu</h1><p><a href="">Prøv igen</a> om lidt.</p></html>`;

export function sendShellDown(response: ServerResponse): void {
  response.writeHead(503, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
  response.end(SHELL_DOWN_PAGE);
}

export function routeToFrontEnds({ SHELL_URL, REMOTES, HOT_RELOAD }: Settings, log: Log): FrontEnds {
  // Vite compiles a file when it is first asked for.
  const timeout = (ms: number): number => (HOT_RELOAD ? MINUTE : ms);
  const shell = { name: 'shell', url: SHELL_URL, timeoutMs: timeout(SHELL_TIMEOUT_MS), onDown: sendShellDown };
  const remotes = Object.entries(REMOTES).map(([name, url]) => ({
    name: `mfe-${name}`,
    url,
    timeoutMs: timeout(REMOTE_TIMEOUT_MS),
  }));
  const proxies = new Map([shell, ...remotes].map((target) => [target.name, proxyTo(target, log)]));

  function frontEndFor({ url = '' }: IncomingMessage): string {
    const remote = /^\/mfe\/([^/?]*)/.exec(url)?.[1];
    return remote === undefined ? 'shell' : `mfe-${remote}`;
  }

  return {
    async route(request, response) {
      const name = frontEndFor(request);
      const proxy = proxies.get(name);
      if (!proxy) throw notFound();
      nameRoute(response, name);
      stripIdentity(request);
      await proxy(request, response);
    },
    upgrade(request, socket, head) {
      const proxy = proxies.get(frontEndFor(request));
      stripIdentity(request);
      if (proxy) proxy.upgrade(request, socket, head);
      else socket.destroy();
    },
  };
}
