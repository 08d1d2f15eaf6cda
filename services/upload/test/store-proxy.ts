import { connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';

/** A way to the object store that can be cut, or frozen so that it takes connections and says nothing. */
export async function startStoreProxy(store: URL) {
  let state: 'up' | 'stopped' | 'frozen' = 'up';
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket.on('error', () => {}));
    if (state === 'stopped') socket.resetAndDestroy();
    if (state === 'up') pipeline(socket, connect(Number(store.port), store.hostname), socket, () => {});
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));

  function become(next: typeof state) {
    state = next;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: Object.assign(new URL(store), { hostname: '127.0.0.1', port: (server.address() as { port: number }).port })
      .href,
    become,
    close() {
      become('stopped');
      server.close();
    },
  };
}
