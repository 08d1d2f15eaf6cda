import { once } from 'node:events';
import { createServer } from 'node:net';
import { readSettings } from '@filmhold/service-kit/settings';
import { expect, onTestFinished, test } from 'vitest';
import { frontEndSettings, startFrontEnd } from './front-end.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return String(port);
}

test('a request that comes while it is starting gets a Danish 503', async () => {
  const PORT = await freePort();
  const read = async () => {
    const response = await fetch(`http://127.0.0.1:${PORT}/om`);
    return [response.status, await response.text()];
  };
  let whileStarting;
  const { stop } = await startFrontEnd({
    name: 'shell',
    base: '/',
    serverFolder: import.meta.dirname,
    settings: readSettings(frontEndSettings, { PORT, PUBLIC_URL: 'http://localhost', LOG_LEVEL: 'silent' }),
    async routes() {
      whileStarting = await read();
      return (_request, response) => response.send('Om');
    },
  });
  onTestFinished(stop);
  expect(whileStarting).toEqual([503, 'Filmhold svarer ikke lige nu. Prøv igen om lidt.']);
  expect(await read()).toEqual([200, 'Om']);
});
