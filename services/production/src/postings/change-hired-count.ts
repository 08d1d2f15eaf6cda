import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Deps } from '../deps.ts';
import type { StoredPosition, StoredProduction } from './production.ts';
import { saveProduction } from './save-production.ts';

/**
 * Saves the production with `delta` added to the number hired for a role, which may fill or free the position. With a
 * delta of 0 it still saves, which gives the caller a new revision for its event.
 */
export function changeHiredCount(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  role: RoleId,
  delta: number,
  positionChanges: Partial<StoredPosition> = {},
): Promise<StoredProduction> {
  const positions = production.positions.map((position) => {
    if (position.role !== role) return position;
    if (position.hired + delta > position.count) {
      throw conflict('position_filled', 'Stillingen er besat. Sæt antallet op, eller fortryd en hyring først.');
    }
    return { ...position, hired: position.hired + delta, ...positionChanges };
  });
  return saveProduction(deps, transaction, production, { ...production, positions });
}
