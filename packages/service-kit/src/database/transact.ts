import type { Envelope } from '@filmhold/contracts/common/event';
import type { EventData, EventType } from '@filmhold/contracts/events';
import type { ClientSession, Db } from 'mongodb';
import { addToOutbox } from '../events/outbox.ts';
import { unavailable } from '../refusal.ts';
import { type Clock, SECOND } from '../time.ts';
import { abortAbandonedTransactions } from './abandoned-transactions.ts';

// The driver would retry for two minutes.
const RETRY_FOR_MS = 6 * SECOND;
/** A conflict that lasts this long may be with a transaction whose process has died. */
const SUSPECT_AFTER_MS = SECOND / 2;

export interface Fact<Type extends EventType> {
  subject: Envelope['subject'];
  data: EventData<Type>;
}

export interface Transaction {
  /** Pass it to every operation: one without it falls outside the transaction. */
  session: ClientSession;
  /** Adds an event to the outbox. It is published if, and only if, the transaction commits. */
  emit: <Type extends EventType>(type: Type, subject: Envelope['subject'], data: EventData<Type>) => Promise<void>;
  /** As `emit`, in one write. */
  emitAll: <Type extends EventType>(type: Type, facts: Fact<Type>[]) => Promise<void>;
  /** The transaction resolves once its hooks have. A hook must not fail, since the change is made. */
  afterCommit: (hook: () => unknown) => void;
}

/** `work` runs again after a write conflict, so it must not touch anything outside the database. */
export type Transact = <Result>(work: (transaction: Transaction) => Promise<Result>) => Promise<Result>;

export function createTransact(db: Db, now: Clock, wakeRelay: () => void): Transact {
  let clearing: Promise<void> | undefined;
  function clearTheWay(): void {
    // If this fails, MongoDB's own limit still ends them.
    clearing ??= abortAbandonedTransactions(db)
      .catch(() => undefined)
      .finally(() => (clearing = undefined));
  }

  return async (work) => {
    const hooks = new Set<() => unknown>();
    const startedAt = performance.now();
    const result = await db.client.withSession((session) =>
      session.withTransaction(() => {
        const waitedMs = performance.now() - startedAt;
        if (waitedMs > RETRY_FOR_MS) throw unavailable(new Error('A transaction kept failing'));
        if (waitedMs > SUSPECT_AFTER_MS) clearTheWay();
        hooks.clear();
        const emitAll: Transaction['emitAll'] = async (type, facts) => {
          if (facts.length === 0) return;
          const occurredAt = now().toISOString();
          await addToOutbox(db, session, ...facts.map((fact) => ({ type, ...fact, occurredAt })));
          hooks.add(wakeRelay);
        };
        return work({
          session,
          emit: (type, subject, data) => emitAll(type, [{ subject, data }]),
          emitAll,
          afterCommit: (hook) => hooks.add(hook),
        });
      }),
    );
    for (const hook of hooks) await hook();
    return result;
  };
}
