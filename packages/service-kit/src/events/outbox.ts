import { randomUUID } from 'node:crypto';
import type { Envelope } from '@filmhold/contracts/common/event';
import { type ClientSession, type Collection, type Db, ObjectId } from 'mongodb';
import { mentionsIn } from '../erasure/mentions.ts';
import { currentRequestId } from '../process/request-context.ts';
import { currentTraceparent } from '../tracing/spans.ts';

export const OUTBOX = 'outbox';

export interface OutboxRow {
  _id: ObjectId;
  event: Envelope;
  mentions: string[];
  sentAt: Date | null;
  /** It mentions someone who has been erased. */
  eraseWhenSent?: true;
}

export function outboxOf(db: Db): Collection<OutboxRow> {
  return db.collection(OUTBOX);
}

export async function addToOutbox(db: Db, session: ClientSession, ...facts: Omit<Envelope, 'id'>[]): Promise<void> {
  const rows = facts.map((fact) => {
    const event = { id: randomUUID(), requestId: currentRequestId(), traceparent: currentTraceparent(), ...fact };
    return { _id: new ObjectId(), event, mentions: mentionsIn(JSON.stringify(event)), sentAt: null };
  });
  await outboxOf(db).insertMany(rows, { session });
}

/** Erases the events that mention any of these ids or addresses. One that is unsent goes once it has been sent. */
export async function eraseFromOutbox(db: Db, session: ClientSession, mentions: string[]): Promise<void> {
  // The relay removes the address from `user.deleted`, and the rest of it is needed for a replay.
  const events = { mentions: { $in: mentions }, 'event.type': { $ne: 'user.deleted' } };
  await outboxOf(db).deleteMany({ ...events, sentAt: { $ne: null } }, { session });
  // Others may still need these: a colleague's access, or an applicant's answer.
  await outboxOf(db).updateMany(
    { ...events, eraseWhenSent: { $ne: true } },
    { $set: { eraseWhenSent: true } },
    { session },
  );
}

/** A row that is to be erased never counts as sent, so a crash half-way sends it again rather than leaving it. */
export async function markAsSent(db: Db, rows: OutboxRow[]): Promise<void> {
  const _id = { $in: rows.map((row) => row._id) };
  const outbox = outboxOf(db);
  if (rows.some(({ event }) => event.type === 'user.deleted')) {
    const bareId = { $set: { mentions: [] }, $unset: { 'event.data.email': 1 as const } };
    await outbox.updateMany({ _id, 'event.type': 'user.deleted' }, bareId);
  }
  const kept = await outbox.updateMany({ _id, eraseWhenSent: { $ne: true } }, { $set: { sentAt: new Date() } });
  if (kept.matchedCount < rows.length) await outbox.deleteMany({ _id, eraseWhenSent: true });
}

/** Sends again what was sent since then: after a restore, or the loss of the broker's disk. */
export async function replayOutbox(db: Db, since: Date): Promise<number> {
  const { modifiedCount } = await outboxOf(db).updateMany({ sentAt: { $gte: since } }, { $set: { sentAt: null } });
  return modifiedCount;
}
