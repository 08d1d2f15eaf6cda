import type { Db } from 'mongodb';
import type { Registry } from 'prom-client';
import { addGauge } from '../process/gauge.ts';
import { SECOND } from '../time.ts';
import type { Consumer } from './consumer.ts';
import { parkedOf } from './inbox.ts';
import { outboxOf } from './outbox.ts';

export { addGauge };

export function addEventMetrics(metrics: Registry, db: Db, consumer: Consumer): void {
  addGauge(metrics, 'filmhold_outbox_age_seconds', 'Age of the oldest unsent event', async () => {
    const oldest = await outboxOf(db).findOne({ sentAt: null }, { sort: { _id: 1 } });
    return oldest ? (Date.now() - oldest._id.getTimestamp().getTime()) / SECOND : 0;
  });
  addGauge(metrics, 'filmhold_consumer_lag_events', "Events that wait in the service's queue", consumer.backlog);
  addGauge(metrics, 'filmhold_parked_events', 'Events that could not be handled', () => parkedOf(db).countDocuments());
}
