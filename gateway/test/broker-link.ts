import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A way to the real broker that a test can cut. It starts cut. */
export async function brokerLink() {
  const broker = new URL(process.env.AMQP_URL);
  const sockets = new Set();
  let isCut = true;
  const server = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(Number(broker.port || 5672), broker.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');

  function cut() {
    isCut = true;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    server.close();
  });
  const url = Object.assign(new URL(broker), { host: `127.0.0.1:${server.address().port}` }).href;
  return { url, cut, mend: () => (isCut = false) };
}
