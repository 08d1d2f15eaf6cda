import { setTimeout as sleep } from 'node:timers/promises';
import type { EventDefinitions } from '@filmhold/contracts/common/event';
import type { ServiceName } from '@filmhold/contracts/common/services';
import { type Channel, type ConfirmChannel, connect } from 'amqplib';
import * as z from 'zod';
import type { Log } from '../process/log.ts';
import { serverUrl } from '../server-url.ts';
import type { SettingsOf } from '../settings.ts';
import { SECOND } from '../time.ts';

export const brokerSettings = {
  AMQP_URL: serverUrl(z.url({ protocol: /^amqps?$/ })),
  AMQP_PREFIX: z.string().default('filmhold'),
};
export type BrokerSettings = SettingsOf<typeof brokerSettings>;

export const exchangeName = ({ AMQP_PREFIX }: BrokerSettings): string => `${AMQP_PREFIX}.events`;
export const queueName = ({ AMQP_PREFIX }: BrokerSettings, service: ServiceName): string => `${AMQP_PREFIX}.${service}`;

export async function declareQueue(
  channel: Channel,
  settings: BrokerSettings,
  service: ServiceName,
  eventTypes: string[],
): Promise<void> {
  const queue = queueName(settings, service);
  // Without a limit of -1, a quorum queue drops a message after 20 deliveries.
  await channel.assertQueue(queue, { arguments: { 'x-queue-type': 'quorum', 'x-delivery-limit': -1 } });
  for (const type of eventTypes) await channel.bindQueue(queue, exchangeName(settings), type);
}

/**
 * The broker confirms a publish that reaches no queue. So a publisher declares its consumers' queues itself, and loses
 * nothing to a consumer that has yet to start.
 */
export async function declareConsumersQueues(
  channel: Channel,
  settings: BrokerSettings,
  events: EventDefinitions,
): Promise<void> {
  const entries = Object.entries(events);
  for (const service of new Set(entries.flatMap(([, { consumers }]) => consumers))) {
    const types = entries.flatMap(([type, { consumers }]) => (consumers.includes(service) ? type : []));
    await declareQueue(channel, settings, service, types);
  }
}

/**
 * Keeps one connection with one channel open for as long as it takes, and hands each new channel to `onOpen`.
 * Resolves at once, to a function that closes it: nothing waits for the broker.
 */
export async function keepChannelOpen(
  settings: BrokerSettings,
  log: Log,
  onOpen: (channel: ConfirmChannel) => Promise<void>,
): Promise<() => Promise<void>> {
  const url = new URL(settings.AMQP_URL);
  if (!url.searchParams.has('heartbeat')) url.searchParams.set('heartbeat', '10');
  const warn = (error: unknown): void => log.warn({ err: error }, 'the broker is unavailable');
  let closing = false;

  const connection = await connect(url.href, {
    noDelay: true,
    timeout: 10 * SECOND,
    recovery: { waitForConnect: false, maxDelay: 3 * SECOND },
  });
  connection.on('error', warn).on('connect-failed', warn);

  // A channel can close while its connection lives on, so channels are renewed here and not by the recovery.
  async function renewChannels(): Promise<void> {
    while (!closing) {
      let channel: ConfirmChannel | undefined;
      try {
        const opened = (channel = await connection.createConfirmChannel());
        const closed = new Promise<void>((resolve) => opened.on('error', warn).on('close', resolve));
        await channel.assertExchange(exchangeName(settings), 'topic');
        await onOpen(channel);
        await closed;
      } catch (error) {
        if (!closing) warn(error);
        await channel?.close().catch(() => undefined);
      }
      await sleep(SECOND, undefined, { ref: false });
    }
  }
  void renewChannels();

  return async () => {
    closing = true;
    // A frozen broker never answers a close.
    await Promise.race([connection.close().catch(warn), sleep(2 * SECOND, undefined, { ref: false })]);
  };
}
