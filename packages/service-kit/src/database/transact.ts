import type { EventData, EventType } from '@filmhold/contracts/events';
import type { Envelope } from '@filmhold/contracts/events/event';
import type { ClientSession, Db } from 'mongodb';
import { addToOutbox } from '../events/outbox.ts';
import { unavailable } from '../refusal.ts';
import { type Clock, SECOND } from '../time.ts';

// The driver would retry for two minutes.
const RETRY_FOR_MS = 6 * SECOND;

export interface Transaction {
  /** Pass it to every operation: one without it falls outside the transaction. */
  session: ClientSession;
  /** Adds an event to the outbox. It is published if, and only if, the transaction commits. */
  emit: <Type extends EventType>(type: Type, subject: Envelope['subject'], data: EventData<Type>) => Promise<void>;
  afterCommit: (hook: () => void) => void;
}

/** `work` runs again after a write conflict, so it must not touch anything outside the database. */
export type Transact = <Result>(work: (transaction: Transaction) => Promise<Result>) => Promise<Result>;

export function createTransact(db: Db, now: Clock, wakeRelay: () => void): Transact {
  return async (work) => {
    const hooks = new Set<() => void>();
    const giveUpAt = performance.now() + RETRY_FOR_MS;
    const result = await db.client.withSession((session) =>
      session.withTransaction(() => {
        if (performance.now() > giveUpAt) throw unavailable(new Error('A transaction kept failing'));
        hooks.clear();
        return work({
          session,
          afterCommit: (hook) => hooks.add(hook),
          async emit(type, subject, data) {
            await addToOutbox(db, session, { type, subject, data, occurredAt: now().toISOString() });
            hooks.add(wakeRelay);
          },
        });
      }),
    );
    for (const hook of hooks) hook();
    return result;
  };
}
