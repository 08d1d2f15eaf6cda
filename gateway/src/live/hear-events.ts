import { LIVE_ROUTING_KEY, liveUpdate } from '@filmhold/contracts/common/live';
import { type BrokerSettings, exchangeName, keepChannelOpen } from '@filmhold/service-kit/events/broker';
import type { Log } from '@filmhold/service-kit/process/log';
import * as z from 'zod';
import type { Directory } from '../directory/directory.ts';
import type { Streams } from './streams.ts';

const MAX_WAITING_EVENTS = 10_000;

const event = z.object({ live: z.array(liveUpdate) });

/**
 * Each replica has a temporary queue, which ends with its connection. Events in between are missed, so the pages
 * refetch after each reconnect. Resolves at once, to a function that stops it.
 */
export function hearEvents(
  settings: BrokerSettings,
  directory: Directory,
  streams: Streams,
  log: Log,
): Promise<() => Promise<void>> {
  return keepChannelOpen(settings, log, async (channel) => {
    const { queue } = await channel.assertQueue('', {
      exclusive: true,
      autoDelete: true,
      maxLength: MAX_WAITING_EVENTS,
    });
    await channel.bindQueue(queue, exchangeName(settings), LIVE_ROUTING_KEY);
    await channel.consume(
      queue,
      (message) => {
        // Null means that the queue is gone. The next channel makes a new one.
        if (!message) return void channel.close().catch(() => undefined);
        try {
          for (const update of event.parse(JSON.parse(message.content.toString())).live) streams.tell(update);
        } catch {
          log.warn({ type: message.fields.routingKey }, 'an event could not be read');
        }
      },
      { noAck: true },
    );
    streams.askAllToRefetch(directory.routes().liveKinds);
  });
}
