import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { closeServer, listenOn, urlOf } from '../process/http-server.ts';
import { requestJson } from './slice-client.ts';

/** Posts to a server that gives these replies in turn. */
async function postTo(replies, timeoutMs = 10_000) {
  const server = await listenOn((request, response) => replies.shift()(response, request), 0, '127.0.0.1');
  onTestFinished(() => {
    server.closeAllConnections();
    return closeServer(server);
  });
  return requestJson(urlOf(server), { path: '/ask', body: { name: 'Ærø' }, timeoutMs });
}

const echo = (response, request) => request.pipe(response);

test('a connection that dies is tried once more', async () => {
  expect(await postTo([(response) => response.destroy(), echo])).toEqual({ name: 'Ærø' });
});

test.each([
  ['a refusal', (response) => response.writeHead(503).end('{}'), 10_000, 'answered 503'],
  ['silence', () => {}, 200, 'No answer'],
  ['a body that stops half-way', (response) => response.write('{'), 200, /aborted|No answer/],
])('%s fails, and is not tried again', async (_, reply, timeoutMs, message) => {
  await expect(postTo([reply, echo], timeoutMs)).rejects.toThrow(message);
});

test('a request gets through when every kept-alive connection has died', async () => {
  const [used, dead] = [new Set(), new Set()];
  const server = await listenOn(
    ({ socket, url }, response) => {
      used.add(socket);
      if (dead.has(socket)) socket.destroy();
      else response.end(JSON.stringify(url));
    },
    0,
    '127.0.0.1',
  );
  onTestFinished(() => closeServer(server));
  const read = () => requestJson(`${urlOf(server)}/base/`, { path: '/a/../b?c', timeoutMs: 10_000 });
  await Promise.all([read(), read(), read()]);
  await setImmediate();
  for (const socket of used) dead.add(socket);

  expect(await read()).toBe('/base/a/../b?c');
  expect([...dead].filter(({ destroyed }) => destroyed)).toHaveLength(1);
});
