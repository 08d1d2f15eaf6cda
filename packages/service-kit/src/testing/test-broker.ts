import type { Envelope } from '@filmhold/contracts/common/event';
import { LIVE_ROUTING_KEY } from '@filmhold/contracts/common/live';
import { serviceNames } from '@filmhold/contracts/common/services';
import { events } from '@filmhold/contracts/events';
import { connect } from 'amqplib';
import { type BrokerSettings, declareConsumersQueues, exchangeName, queueName } from '../events/broker.ts';

export interface TestBroker {
  publish: (type: string, json: string) => Promise<void>;
  /** All that a relay has published so far. The outbox does not keep events about someone who has been erased. */
  relayed: () => Promise<Envelope[]>;
  /** Those of them that a gateway gets for their live updates. */
  relayedLive: () => Promise<Envelope[]>;
  /** Removes the test's exchange and queues. */
  close: () => Promise<void>;
}

export async function openTestBroker(settings: BrokerSettings): Promise<TestBroker> {
  const connection = await connect(settings.AMQP_URL, { noDelay: true });
  const channel = await connection.createConfirmChannel();
  await channel.assertExchange(exchangeName(settings), 'topic');
  await declareConsumersQueues(channel, settings, events);

  async function listenTo(key: string): Promise<() => Promise<Envelope[]>> {
    const { queue } = await channel.assertQueue('', { exclusive: true });
    await channel.bindQueue(queue, exchangeName(settings), key);
    async function readMore(heard: Envelope[]): Promise<Envelope[]> {
      for (;;) {
        const message = await channel.get(queue, { noAck: true });
        if (!message) return heard;
        if (message.properties.messageId) heard.push(JSON.parse(message.content.toString()) as Envelope);
      }
    }
    let heard = Promise.resolve<Envelope[]>([]);
    return () => (heard = heard.then(readMore));
  }

  return {
    relayed: await listenTo('#'),
    relayedLive: await listenTo(LIVE_ROUTING_KEY),
    async publish(type, json) {
      channel.publish(exchangeName(settings), type, Buffer.from(json));
      await channel.waitForConfirms();
    },
    async close() {
      for (const service of serviceNames) await channel.deleteQueue(queueName(settings, service));
      await channel.deleteExchange(exchangeName(settings));
      await connection.close();
    },
  };
}
