import { LIVE_ROUTING_KEY, liveNotice, type LiveNotice } from '@filmhold/contracts/live';
import { type BrokerSettings, exchangeName, keepChannelOpen } from '@filmhold/service-kit/events/broker';
import type { Log } from '@filmhold/service-kit/process/log';
import * as z from 'zod';
import type { Directory } from '../directory/directory.ts';
import { firstReleaseEvents, firstReleaseNotices } from '../first-release/notices.ts';
import type { Streams } from './streams.ts';

const MAX_WAITING_EVENTS = 10_000;

const event = z.object({ type: z.string(), live: z.array(liveNotice).optional(), data: z.unknown() });

function noticesIn(json: string): LiveNotice[] {
  const { type, live, data } = event.parse(JSON.parse(json));
  return live ?? firstReleaseNotices(type, data);
}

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
    for (const key of [LIVE_ROUTING_KEY, ...firstReleaseEvents])
      await channel.bindQueue(queue, exchangeName(settings), key);
    await channel.consume(
      queue,
      (message) => {
        // Null means that the queue is gone. The next channel makes a new one.
        if (!message) return void channel.close().catch(() => undefined);
        try {
          for (const notice of noticesIn(message.content.toString())) streams.tell(notice);
        } catch {
          log.warn({ type: message.fields.routingKey }, 'an event could not be read');
        }
      },
      { noAck: true },
    );
    streams.askAllToRefetch(directory.routes().liveKinds);
  });
}
