import { createInterface } from 'node:readline';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { refusalFor } from '@filmhold/service-kit/http/handle-errors';
import pRetry from 'p-retry';
import type { Deps } from '../deps.ts';

// Each document has many index keys, and a batch must fit the database's time limit on a busy machine too.
const BATCH_SIZE = 25;

/**
 * Reads one invented thing a line from standard input. Resolves to their number.
 * A try that timed out may have committed, so `insert` must be safe to run twice.
 */
export async function insertInBatches<Stored>(
  deps: Deps,
  parse: (json: unknown) => Stored,
  insert: (transaction: Transaction, batch: Stored[]) => Promise<void>,
): Promise<number> {
  const commit = (batch: Stored[]): Promise<void> =>
    pRetry(() => deps.transact((transaction) => insert(transaction, batch)), {
      shouldRetry: ({ error }) => refusalFor(error).status === 503,
      maxTimeout: 5000,
    });
  const batch: Stored[] = [];
  let count = 0;
  for await (const line of createInterface({ input: process.stdin })) {
    batch.push(parse(JSON.parse(line)));
    count++;
    if (batch.length === BATCH_SIZE) await commit(batch.splice(0));
  }
  if (batch.length > 0) await commit(batch);
  return count;
}
