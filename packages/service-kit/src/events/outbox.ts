import { randomUUID } from 'node:crypto';
import type { Envelope } from '@filmhold/contracts/events/event';
import { type ClientSession, type Collection, type Db, ObjectId } from 'mongodb';
import { currentRequestId } from '../process/request-context.ts';
import { currentTraceparent } from '../tracing/spans.ts';

export const OUTBOX = 'outbox';

export interface OutboxRow {
  _id: ObjectId;
  event: Envelope;
  /** Every id in the event, so that the rows about a person can be found and erased. */
  mentions: string[];
  sentAt: Date | null;
}

export function outboxOf(db: Db): Collection<OutboxRow> {
  return db.collection(OUTBOX);
}

export function idsIn(json: string): string[] {
  return [...new Set(json.match(/(?<=")[0-9a-f]{24}(?=")/g))];
}

export async function addToOutbox(db: Db, session: ClientSession, fact: Omit<Envelope, 'id'>): Promise<void> {
  const event = { id: randomUUID(), requestId: currentRequestId(), traceparent: currentTraceparent(), ...fact };
  const mentions = idsIn(JSON.stringify(event));
  await outboxOf(db).insertOne({ _id: new ObjectId(), event, mentions, sentAt: null }, { session });
}

/** Sends again what was sent since then: after a restore, or the loss of the broker's disk. */
export async function replayOutbox(db: Db, since: Date): Promise<number> {
  const { modifiedCount } = await outboxOf(db).updateMany({ sentAt: { $gte: since } }, { $set: { sentAt: null } });
  return modifiedCount;
}
