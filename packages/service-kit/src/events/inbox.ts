import { envelope, type EventDefinitions } from '@filmhold/contracts/common/event';
import type { Event } from '@filmhold/contracts/events';
import type { Collection, Db } from 'mongodb';
import { entryOf } from '../contract.ts';
import type { Transact, Transaction } from '../database/transact.ts';
import { digest } from '../digest.ts';
import { idsIn, mentionsIn } from '../erasure/mentions.ts';
import { isErased } from '../erasure/tombstones.ts';
import { withRequestId } from '../process/request-context.ts';
import { inSpan } from '../tracing/spans.ts';

export const INBOX = 'inbox';
export const PARKED = 'parked_events';

// More than any event holds. It bounds the work that a malformed one can cause.
const MAX_IDS_CHECKED = 100;

export type BoundHandlers = Partial<Record<string, (event: Event, transaction: Transaction) => Promise<void>>>;

export interface ParkedEvent {
  _id: string;
  json: string;
  reason: string;
  mentions: string[];
  parkedAt: Date;
}

/** No retry can help this event. */
export class Unhandleable extends Error {}

export interface Inbox {
  /** Handles an event once, however often it comes: its id is recorded in the handler's transaction. */
  handle: (json: string) => Promise<void>;
  /** An event about someone who has been erased is dropped instead. */
  park: (json: string, reason: string) => Promise<void>;
  /** Tries the parked events again, or one of them, and removes those that now succeed. */
  replayParked: (id?: string) => Promise<{ handled: number; failed: number }>;
}

export function parkedOf(db: Db): Collection<ParkedEvent> {
  return db.collection(PARKED);
}

function parseEvent(json: string, events: EventDefinitions): Event {
  try {
    const event = envelope.parse(JSON.parse(json));
    return { ...event, data: entryOf(events, event.type).data.parse(event.data) } as Event;
  } catch {
    throw new Unhandleable('The event does not match the contracts of this release');
  }
}

export function createInbox(db: Db, transact: Transact, events: EventDefinitions, handlers: BoundHandlers): Inbox {
  const handledEvents = db.collection<{ _id: string; handledAt: Date }>(INBOX);
  const parked = parkedOf(db);

  async function handle(json: string): Promise<void> {
    const event = parseEvent(json, events);
    const handler = handlers[event.type];
    if (!handler) throw new Unhandleable(`This release has no handler for ${event.type}`);
    const handleOnce = (): Promise<void> =>
      transact(async (transaction) => {
        const { upsertedCount } = await handledEvents.updateOne(
          { _id: event.id },
          { $setOnInsert: { handledAt: new Date() } },
          { upsert: true, session: transaction.session },
        );
        if (upsertedCount === 1) await handler(event, transaction);
      });
    await withRequestId(event.requestId, () =>
      inSpan(`handle ${event.type}`, { kind: 'CONSUMER', parent: event.traceparent }, handleOnce),
    );
  }

  return {
    handle,
    park: (json, reason) =>
      transact(async ({ session }) => {
        for (const id of idsIn(json).slice(0, MAX_IDS_CHECKED)) if (await isErased(db, id, session)) return;
        const row = { json, reason, mentions: mentionsIn(json), parkedAt: new Date() };
        await parked.updateOne({ _id: digest(json) }, { $setOnInsert: row }, { session, upsert: true });
      }),
    async replayParked(id) {
      const outcome = { handled: 0, failed: 0 };
      for (const { _id, json } of await parked.find(id ? { _id: id } : {}).toArray()) {
        try {
          await handle(json);
          await parked.deleteOne({ _id });
          outcome.handled++;
        } catch {
          outcome.failed++;
        }
      }
      return outcome;
    },
  };
}
