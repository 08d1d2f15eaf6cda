import type { Db } from 'mongodb';
import { Gauge, type Registry } from 'prom-client';
import { SECOND } from '../time.ts';
import type { Consumer } from './consumer.ts';
import { parkedOf } from './inbox.ts';
import { outboxOf } from './outbox.ts';

/** A gauge that is read at each scrape. It is NaN when its source does not answer. */
export function addGauge(metrics: Registry, name: string, help: string, read: () => Promise<number | undefined>): void {
  const gauge: Gauge = new Gauge({
    name,
    help,
    registers: [metrics],
    collect: async () => gauge.set((await read().catch(() => undefined)) ?? Number.NaN),
  });
}

export function addEventMetrics(metrics: Registry, db: Db, consumer: Consumer): void {
  addGauge(metrics, 'filmhold_outbox_age_seconds', 'Age of the oldest unsent event', async () => {
    const oldest = await outboxOf(db).findOne({ sentAt: null }, { sort: { _id: 1 } });
    return oldest ? (Date.now() - oldest._id.getTimestamp().getTime()) / SECOND : 0;
  });
  addGauge(metrics, 'filmhold_consumer_lag_events', "Events that wait in the service's queue", consumer.backlog);
  addGauge(metrics, 'filmhold_parked_events', 'Events that could not be handled', () => parkedOf(db).countDocuments());
}
