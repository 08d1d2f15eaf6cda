import { once } from 'node:events';
import { createServer, request as send } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';

/** A way to a real store, as S3 answers a key that may not list the bucket, and over a line of this speed. */
export async function startOutsideStore(
  target: URL,
  bytesPerSecond = Infinity,
): Promise<{ url: string; close: () => void }> {
  async function* throttled(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) yield sleep((chunk.length / bytesPerSecond) * 1000, chunk);
  }
  const server = createServer((request, response) => {
    const { method, url: path = '', headers } = request;
    if (/^\/[^/?]+\/?(?:\?|$)/.test(path)) return void response.writeHead(403).end();
    const onward = send({ host: target.hostname, port: target.port, method, path, headers }, (reply) => {
      const { statusCode = 502 } = reply;
      pipeline(reply, response.writeHead(statusCode === 404 ? 403 : statusCode, reply.headers), () => undefined);
    });
    pipeline(request, throttled, onward, () => undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = Object.assign(new URL(target), { hostname: '127.0.0.1', port: (server.address() as AddressInfo).port });
  return { url: url.href, close: () => server.close().closeAllConnections() };
}
