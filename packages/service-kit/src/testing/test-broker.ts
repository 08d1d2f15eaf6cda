import { serviceNames } from '@filmhold/contracts/services';
import { connect } from 'amqplib';
import { type BrokerSettings, declareQueues, exchangeName, queueName } from '../events/broker.ts';

export interface TestBroker {
  publish: (type: string, json: string) => Promise<void>;
  /** Removes the test's exchange and queues. */
  close: () => Promise<void>;
}

export async function openTestBroker(settings: BrokerSettings): Promise<TestBroker> {
  const connection = await connect(settings.AMQP_URL, { noDelay: true });
  const channel = await connection.createConfirmChannel();
  await channel.assertExchange(exchangeName(settings), 'topic');
  await declareQueues(channel, settings);
  return {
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
