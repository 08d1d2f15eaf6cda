import type { Envelope, EventDefinitions } from '@filmhold/contracts/common/event';
import { LIVE_ROUTING_KEY } from '@filmhold/contracts/common/live';
import type { ConfirmChannel } from 'amqplib';
import type { Db } from 'mongodb';
import { type Loop, startLoop } from '../loop.ts';
import type { Log } from '../process/log.ts';
import { SECOND } from '../time.ts';
import { continueTrace } from '../tracing/spans.ts';
import { type BrokerSettings, declareConsumersQueues, exchangeName, keepChannelOpen } from './broker.ts';
import { type LiveAudiences, liveUpdatesOf } from './live-updates.ts';
import { markAsSent, outboxOf, type OutboxRow } from './outbox.ts';

const BATCH = 100;
const POLL_MS = 2 * SECOND;
/** A quorum queue lets a message with a priority above 4 pass the others. */
const PRIORITY = { urgent: 5, bulk: 4 };

function priorityOf({ type, data }: Envelope, events: EventDefinitions): number {
  const { bulk, bulkWhen } = events[type as keyof EventDefinitions] ?? {};
  const has = ([field, value]: [string, unknown]): boolean => (data as Record<string, unknown>)[field] === value;
  return bulk || (bulkWhen && Object.entries(bulkWhen).every(has)) ? PRIORITY.bulk : PRIORITY.urgent;
}

/** Publishes the outbox, at least once: two replicas may send the same row, and consumers drop the second. */
export async function startRelay(
  db: Db,
  settings: BrokerSettings,
  log: Log,
  { events, audiences }: { events: EventDefinitions; audiences?: LiveAudiences },
  mustWait: () => Promise<boolean>,
): Promise<Loop> {
  const outbox = outboxOf(db);
  let channel: ConfirmChannel | undefined;

  function publish(open: ConfirmChannel, { event }: OutboxRow): void {
    const span = continueTrace(`publish ${event.type}`, { kind: 'PRODUCER', parent: event.traceparent });
    const live = audiences && liveUpdatesOf(audiences, event, log);
    const json = JSON.stringify({ ...event, ...(span && { traceparent: span.traceparent }), live });
    // BCC is a second routing key. A queue that both keys reach still gets one copy.
    const BCC = live?.length ? [LIVE_ROUTING_KEY] : undefined;
    const priority = priorityOf(event, events);
    const properties = { persistent: true, contentType: 'application/json', messageId: event.id, BCC, priority };
    open.publish(exchangeName(settings), event.type, Buffer.from(json), properties, (error: unknown) =>
      span?.end({ failed: Boolean(error), attributes: { 'messaging.system': 'rabbitmq' } }),
    );
  }

  async function publishUnsent(open: ConfirmChannel): Promise<void> {
    // A write that only the primary has can be undone by a failover, and its event could not be taken back.
    const unsent = outbox.find({ sentAt: null }, { readConcern: { level: 'majority' } });
    const rows = await unsent.sort({ _id: 1 }).limit(BATCH).toArray();
    if (rows.length === 0 || (await mustWait())) return;
    for (const row of rows) publish(open, row);
    await open.waitForConfirms();
    await markAsSent(db, rows);
    if (rows.length === BATCH) loop.wake();
  }

  const loop = startLoop(log, 'relay', POLL_MS, async () => channel && publishUnsent(channel));
  const disconnect = await keepChannelOpen(settings, log, async (opened) => {
    await declareConsumersQueues(opened, settings, events);
    channel = opened.on('close', () => (channel = undefined));
    loop.wake();
  });

  return {
    ...loop,
    async stop() {
      // Not awaited: a publish that waits for a frozen broker would hold up the stop, and its rows stay unsent.
      void loop.stop();
      await disconnect();
    },
  };
}
