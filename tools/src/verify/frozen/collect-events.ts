import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import type { Envelope } from '@filmhold/contracts/common/event';
import { type EventData, events, type EventType } from '@filmhold/contracts/events';
import { outboxOf } from '@filmhold/service-kit/events/outbox';
import type { Db } from 'mongodb';

type Examples = { [Type in EventType]?: EventData<Type> };

/** These examples stand in for the events that only waiting, an operator or an upgrade would cause. */
function examplesFrom(latest: Map<string, Envelope>): Examples {
  const dataOf = <Type extends EventType>(type: Type): EventData<Type> => latest.get(type)?.data as EventData<Type>;
  const { productionId, productionTitle, managerIds, applicant } = dataOf('application.submitted');
  const about = { productionId, productionTitle, managerIds };
  const { conversationId } = dataOf('conversation.started');
  const account = dataOf('user.updated');
  return {
    'production.answers-overdue': { ...about, waiting: 1 },
    'production.confirmation-requested': { ...about, closesAt: new Date().toISOString() },
    'production.lapsed': about,
    'conversation.left-unread': { conversationId, userId: managerIds[0] ?? '', sender: applicant, productionTitle },
    'user.suspension-restated': { userId: dataOf('user.suspension-changed').userId },
    'user.access-revoked': { userId: account.userId },
    'backup.overdue': { lastStoredAt: new Date().toISOString() },
    'user.email-changed': { ...account, previousEmail: `tidligere-${account.email}` },
  };
}

/** The latest event of each type in the services' outboxes. */
export async function collectEvents(databases: Db[]): Promise<Envelope[]> {
  const rows = await Promise.all(databases.map((db) => outboxOf(db).find().sort({ _id: 1 }).toArray()));
  const latest = new Map(rows.flat().map(({ event }) => [event.type, event]));
  const examples = examplesFrom(latest);
  return (Object.keys(events) as EventType[]).map((type) => {
    const [real, data] = [latest.get(type), examples[type]];
    assert.ok(real ?? data, `The invented site causes no ${type}`);
    return (
      real ?? {
        id: randomUUID(),
        type,
        occurredAt: new Date().toISOString(),
        subject: { id: randomUUID(), revision: 1 },
        data,
      }
    );
  });
}
