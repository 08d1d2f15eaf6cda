import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { pipeline } from 'node:stream';

type State = 'up' | 'stopped' | 'frozen';

export interface FaultyLink {
  /** The server's URL, through the link. */
  url: string;
  become: (state: State) => void;
  close: () => void;
}

/** A way to a real server that can be cut, or frozen so that it takes connections and says nothing. */
export async function startFaultyLink(target: URL): Promise<FaultyLink> {
  let state: State = 'up';
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket.on('error', () => {}));
    if (state === 'stopped') socket.resetAndDestroy();
    if (state === 'up') pipeline(socket, connect(Number(target.port), target.hostname), socket, () => {});
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function become(next: State): void {
    state = next;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: Object.assign(new URL(target), { hostname: '127.0.0.1', port: (server.address() as AddressInfo).port }).href,
    become,
    close() {
      become('stopped');
      server.close();
    },
  };
}
