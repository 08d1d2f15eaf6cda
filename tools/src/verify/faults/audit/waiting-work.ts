import type { EventDefinition } from '@filmhold/contracts/common/event';
import { type ServiceName, serviceNames } from '@filmhold/contracts/common/services';
import { events as definitions } from '@filmhold/contracts/events';
import { INBOX, PARKED } from '@filmhold/service-kit/events/inbox';
import { OUTBOX } from '@filmhold/service-kit/events/outbox';
import type { Stack } from '../run/stack.ts';

export async function publishedEvents(stack: Stack): Promise<{ id: string; type: string }[]> {
  const read = (service: ServiceName): Promise<{ id: string; type: string }[]> =>
    stack
      .collection(service, OUTBOX)
      .find({}, { projection: { 'event.id': 1, 'event.type': 1 } })
      .map(({ event }) => event)
      .toArray();
  return (await Promise.all(serviceNames.map(read))).flat();
}

/** The count is NaN while the service has no channel to the broker. */
async function queueLength(stack: Stack, service: ServiceName): Promise<number> {
  const metrics = await (await fetch(`${stack.urlOf(service)}/metrics`)).text();
  return Number(/^filmhold_consumer_lag_events\S* (\S+)$/m.exec(metrics)?.[1]);
}

/** The places are read in the order that work moves through them, so work that moves on meanwhile is still seen. */
export async function waitingWork(stack: Stack): Promise<string[]> {
  const counts = new Map<string, number>();
  const count = async (what: string, service: ServiceName, name: string, filter = {}): Promise<unknown> =>
    counts.set(what, await stack.collection(service, name).countDocuments(filter));

  await count('Job alerts that wait to be matched', 'production', 'announcements');
  for (const service of serviceNames) await count(`Events in ${service}'s outbox`, service, OUTBOX, { sentAt: null });
  const events = await publishedEvents(stack);
  for (const service of serviceNames) {
    counts.set(`Events in ${service}'s queue`, await queueLength(stack, service));
    const handled = new Set(await stack.collection(service, INBOX).distinct('_id'));
    const consumed = Object.entries<EventDefinition>(definitions).flatMap(([type, { consumers }]) =>
      consumers.includes(service) ? type : [],
    );
    const missed = events.filter(({ id, type }) => consumed.includes(type) && !handled.has(id));
    counts.set(`Events that ${service} has not handled`, missed.length);
    await count(`Events that ${service} has parked`, service, PARKED);
  }
  await count('Unsent mails', 'mail', 'send_log', { status: { $in: ['queued', 'waiting'] } });
  return [...counts].filter(([, found]) => found !== 0).map(([what, found]) => `${what}: ${found}.`);
}
