import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { newId } from '../database/connect.ts';
import { createLog } from '../process/log.ts';
import { exchangeName, keepChannelOpen } from './broker.ts';

const broker = new URL(process.env.AMQP_URL!);
/** Greeting, tuning, connection, channel, confirms, exchange, the caller's own call, and the close after it fails. */
const REPLIES_IN_A_SET_UP = 8;

/** The first connection through it dies in place of the broker's nth reply. */
async function dyingAt(nth: number) {
  const link = { url: '', died: false };
  const server = createServer((client) => {
    const upstream = connect(Number(broker.port), broker.hostname).on('error', () => client.destroy());
    client.on('error', () => {}).on('close', () => upstream.destroy());
    client.pipe(upstream);
    let replies = 0;
    upstream.on('data', (reply) => {
      if (link.died || ++replies < nth) return void client.write(reply);
      link.died = true;
      if (nth % 2) client.resetAndDestroy();
      else client.destroy();
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  link.url = Object.assign(new URL(broker), {
    hostname: '127.0.0.1',
    port: (server.address() as AddressInfo).port,
  }).href;
  return link;
}

test('a broker that dies at any step of setting up a channel is connected to again', async () => {
  const steps = Array.from({ length: REPLIES_IN_A_SET_UP }, (_, step) => step + 1);
  const AMQP_PREFIX = `broker-${newId()}`;
  const recovered = new Set<number>();
  for (const step of steps) {
    const link = await dyingAt(step);
    const settings = { AMQP_URL: link.url, AMQP_PREFIX };
    const stop = await keepChannelOpen(settings, createLog('test', 'silent'), async (channel) => {
      await channel.checkExchange(exchangeName(settings));
      if (!link.died) throw new Error('A set-up that fails closes its channel');
      recovered.add(step);
    });
    onTestFinished(stop);
  }
  await expect.poll(() => recovered).toEqual(new Set(steps));
});
