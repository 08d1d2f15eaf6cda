import { type EventType, events } from '@filmhold/contracts/events';
import { envelope } from '@filmhold/contracts/events/event';
import { type BrokerSettings, exchangeName, keepChannelOpen } from '@filmhold/service-kit/events/broker';
import type { Log } from '@filmhold/service-kit/process/log';
import { type Notice, noticesFor } from './notices.ts';
import type { Streams } from './streams.ts';

const MAX_WAITING_EVENTS = 10_000;

function noticesIn(json: string): Notice[] {
  const event = envelope.parse(JSON.parse(json));
  const type = event.type as EventType;
  const notices = noticesFor[type] as (data: unknown) => Notice[];
  return notices(events[type].data.parse(event.data));
}

/**
 * Each replica has a queue that passes with its connection. What happened without one is not known, so the pages then
 * refetch. Resolves at once, to a function that stops it.
 */
export function hearEvents(settings: BrokerSettings, streams: Streams, log: Log): Promise<() => Promise<void>> {
  return keepChannelOpen(settings, log, async (channel) => {
    const { queue } = await channel.assertQueue('', {
      exclusive: true,
      autoDelete: true,
      maxLength: MAX_WAITING_EVENTS,
    });
    for (const type of Object.keys(noticesFor)) await channel.bindQueue(queue, exchangeName(settings), type);
    await channel.consume(
      queue,
      (message) => {
        // Null means that the queue is gone. The next channel makes a new one.
        if (!message) return void channel.close().catch(() => undefined);
        try {
          for (const notice of noticesIn(message.content.toString())) streams.tell(notice);
        } catch {
          log.warn({ type: message.fields.routingKey }, 'an event does not match the contracts of this release');
        }
      },
      { noAck: true },
    );
    streams.askAllToRefetch();
  });
}
