import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel, ConsumeMessage } from 'amqplib';
import type { FullContract } from '../contract.ts';
import { refusalFor } from '../http/handle-errors.ts';
import type { Log } from '../process/log.ts';
import { SECOND } from '../time.ts';
import { type BrokerSettings, declareQueue, keepChannelOpen, queueName } from './broker.ts';
import { type Inbox, Unhandleable } from './inbox.ts';

const PREFETCH = 8;
const TRIES_BEFORE_PARKING = 3;
const MAX_PARKED_BYTES = 1024 * 1024;

export interface Consumer {
  /** The number of events that wait in the service's queue, if the broker answers. */
  backlog: () => Promise<number | undefined>;
  stop: () => Promise<void>;
}

/** An unavailable dependency is retried for as long as it takes. Any other failure is parked, and blocks nothing. */
async function settle(inbox: Inbox, json: string, log: Log, signal: AbortSignal): Promise<void> {
  let faults = 0;
  for (let attempt = 0; ; attempt++) {
    try {
      return await inbox.handle(json);
    } catch (error) {
      if (refusalFor(error).status !== 503) faults += error instanceof Unhandleable ? TRIES_BEFORE_PARKING : 1;
      if (faults >= TRIES_BEFORE_PARKING) {
        log.error({ err: error }, 'parking an event');
        const reason = error instanceof Unhandleable ? error.message : 'Its handler failed: see the log';
        const [parking] = await Promise.allSettled([inbox.park(json.slice(0, MAX_PARKED_BYTES), reason)]);
        if (parking.status === 'fulfilled') return;
      } else log.warn({ err: error }, 'an event will be tried again');
    }
    await sleep(Math.min(100 * 2 ** attempt, 5 * SECOND), undefined, { signal });
  }
}

export async function startConsumer(
  { name, consumes }: FullContract,
  inbox: Inbox,
  settings: BrokerSettings,
  log: Log,
): Promise<Consumer> {
  const queue = queueName(settings, name);
  let current: Channel | undefined;
  const stopping = new AbortController();
  const underWay = new Set<Promise<void>>();

  const disconnect = await keepChannelOpen(settings, log, async (channel) => {
    const closed = new AbortController();
    channel.on('close', () => closed.abort());
    const givenUp = AbortSignal.any([closed.signal, stopping.signal]);

    async function receive(message: ConsumeMessage | null): Promise<void> {
      // Null means that the queue is gone. The next channel declares it again.
      if (!message) return channel.close();
      await settle(inbox, message.content.toString(), log, givenUp);
      channel.ack(message);
    }

    await declareQueue(channel, settings, name, Object.keys(consumes));
    await channel.prefetch(PREFETCH);
    await channel.consume(queue, (message) => {
      // `receive` fails only at a stop or when its channel has closed, and then the broker delivers the event again.
      const work: Promise<void> = receive(message)
        .catch(() => undefined)
        .finally(() => underWay.delete(work));
      underWay.add(work);
    });
    current = channel;
  });

  async function backlog(): Promise<number | undefined> {
    const state = Promise.try(() => current?.checkQueue(queue)).catch(() => undefined);
    return (await Promise.race([state, sleep(SECOND, undefined, { ref: false })]))?.messageCount;
  }

  async function stop(): Promise<void> {
    stopping.abort();
    await disconnect();
    // A handler that is cut off can leave its transaction open, which blocks writes to its documents for a minute.
    await Promise.all(underWay);
  }
  return { backlog, stop };
}
