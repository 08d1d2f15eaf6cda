import { expect, onTestFinished, test } from 'vitest';
import { closeServer, listenOn, urlOf } from '../process/http-server.ts';
import { postJson } from './post-json.ts';

/** Posts to a server that gives these replies in turn. */
async function postTo(replies, timeoutMs = 10_000) {
  const server = await listenOn((request, response) => replies.shift()(response, request), 0, '127.0.0.1');
  onTestFinished(() => {
    server.closeAllConnections();
    return closeServer(server);
  });
  return postJson(`${urlOf(server)}/ask`, { headers: {}, body: { name: 'Ærø' }, timeoutMs });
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
