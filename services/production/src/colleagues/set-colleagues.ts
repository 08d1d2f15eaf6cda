import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Person } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { lockWhole, saveProduction, type StoredProduction, subjectOf } from '../postings/index.ts';
import { collection } from '../shared/collection.ts';

/** Invitations name people by address and productions name them by id, so each colleague's address is kept here. */
export interface ColleagueAddress {
  /** The user's id. */
  _id: string;
  email: string;
}

export const colleagueAddressesOf = collection<ColleagueAddress>('colleague_addresses');

export async function setColleagues(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  colleagues: Person[],
): Promise<void> {
  await lockWhole(deps, transaction, production._id);
  const saved = await saveProduction(deps, transaction, production, {
    ...production,
    managers: [production.managers[0], ...colleagues],
  });
  const { _id: productionId, managers } = saved;
  const managerIds = managers.map(({ userId }) => userId);
  const removedIds = production.managers.map(({ userId }) => userId).filter((userId) => !managerIds.includes(userId));
  await transaction.emit('production.managers-changed', subjectOf(saved), { productionId, managers, removedIds });
}
