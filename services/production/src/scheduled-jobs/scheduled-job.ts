import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../model/production.ts';

/**
 * Work that falls due for one production at a time given by `dueTimes`. It resolves to the changes to save on the
 * production, which keep the job from running again.
 */
export type ScheduledJob = (
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
) => Promise<Partial<StoredProduction>>;
