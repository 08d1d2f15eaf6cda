import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { productionEventData, type StoredProduction, subjectOf, WITHOUT_INDEX_FIELDS } from '../model/production.ts';

/** Makes the managers' open pages fetch the production again. */
export function notifyManagers({ emit }: Transaction, production: StoredProduction): Promise<void> {
  const { productionId, managerIds } = productionEventData(production);
  return emit('production.changed', subjectOf(production), { productionId, managerIds });
}

/** Notifies the managers of the productions that these users have applied to, or of those that also match `filter`. */
export async function notifyManagersOfApplicants(
  deps: Deps,
  transaction: Transaction,
  applicantIds: string[],
  filter: Filter<StoredProduction> = {},
): Promise<void> {
  const { session } = transaction;
  const appliedTo = await deps.applications.distinct('productionId', { userId: { $in: applicantIds } }, { session });
  const productions = await deps.productions
    .find({ ...filter, _id: { $in: appliedTo } }, { session, projection: WITHOUT_INDEX_FIELDS })
    .toArray();
  for (const production of productions) await notifyManagers(transaction, production);
}
