import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { gateway, replies } from '../../test/gateway.ts';

test("a service that dies under an upload leaves the client's connection fit for its next request", async () => {
  replies.set('upload', (request) => request.socket.destroy());
  const client = connect(Number(new URL(gateway.url).port), '127.0.0.1');
  onTestFinished(() => void client.destroy());
  let received = '';
  client.on('data', (chunk) => (received += chunk));

  const rest = 'x'.repeat(1_000_000);
  client.write(`POST /api/uploadresume HTTP/1.1\r\nHost: a\r\nContent-Length: ${rest.length + 1}\r\n\r\nx`);
  await once(client, 'data');
  client.write(`${rest}GET /om HTTP/1.1\r\nHost: a\r\n\r\n`);
  await expect.poll(() => received.match(/HTTP\/1.1 \d+/g)).toEqual(['HTTP/1.1 503', 'HTTP/1.1 200']);
});
