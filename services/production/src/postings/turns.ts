import type { Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Commit } from '@filmhold/service-kit/http/idempotency';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Deps } from '../deps.ts';
import { perReplica } from '../shared/per-replica.ts';
import { assertManages } from './access.ts';
import { productionNotFound, productionsOf, type StoredProduction } from './production.ts';

const queuesOf = perReplica(() => new Map<string, LimitFunction>());

/**
 * Reads a production and gives it a new revision, which orders the events of the change. The write also locks it: any
 * other transaction that writes it must wait until this one has ended.
 */
export async function lockProduction(deps: Deps, { session }: Transaction, _id: string): Promise<StoredProduction> {
  const options = { session, returnDocument: 'after' } as const;
  const production = await productionsOf(deps).findOneAndUpdate({ _id }, { $inc: { revision: 1 } }, options);
  if (!production) throw productionNotFound();
  return production;
}

/** Resolves to the function that ends the turn, which is safe to call twice. */
function waitForTurn(deps: Deps, productionId: string): Promise<() => void> {
  const queues = queuesOf(deps);
  const queue = queues.get(productionId) ?? pLimit(1);
  queues.set(productionId, queue);
  return new Promise((begin) => {
    void queue(async () => {
      await new Promise<void>((end) => begin(end));
      if (queue.pendingCount === 0) queues.delete(productionId);
    });
  });
}

/**
 * Runs a change of a production or its crew under the production's lock. MongoDB does not queue for a lock: the loser
 * starts again, so a long change could lose to short ones for ever. Each replica therefore queues its own changes.
 */
export async function inTurn<Result>(
  deps: Deps,
  commit: Commit<Result>,
  productionId: string,
  work: (transaction: Transaction, production: StoredProduction) => Promise<Result>,
): Promise<Result> {
  const endTurn = await waitForTurn(deps, productionId);
  return commit(async (transaction) => {
    // The next change need not wait for what this one does after its commit.
    transaction.afterCommit(endTurn);
    return work(transaction, await lockProduction(deps, transaction, productionId));
  }).finally(endTurn);
}

/** Runs a manager's change of the production that the call names. */
export function inManagersTurn<Result>(
  deps: Deps,
  { user, params, commit }: { user: Identity; params: { id: string }; commit: Commit<Result> },
  work: (transaction: Transaction, production: StoredProduction) => Promise<Result>,
): Promise<Result> {
  return inTurn(deps, commit, params.id, (transaction, production) => {
    assertManages(user, production);
    return work(transaction, production);
  });
}
