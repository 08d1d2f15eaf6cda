import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../productions/production.ts';

/** Resolves to the changes that mark it as done. */
export type Duty = (
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
) => Promise<Partial<StoredProduction>>;
