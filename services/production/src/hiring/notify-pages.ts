import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import {
  productionEventData,
  readProductions,
  type StoredProduction,
  subjectOf,
  WITHOUT_INDEX_FIELDS,
} from '../postings/index.ts';
import { applicationsOf } from './application.ts';

/** Makes the managers' open pages fetch these applications again. */
export function emitRevised(
  { emitAll }: Transaction,
  production: StoredProduction,
  ...applicationIds: string[]
): Promise<void> {
  const { productionId, managerIds } = productionEventData(production);
  const facts = applicationIds.map((applicationId) => ({
    subject: { id: applicationId, revision: production.revision },
    data: { applicationId, productionId, managerIds },
  }));
  return emitAll('application.revised', facts);
}

/** Notifies the managers of these users' applications: all, or those to the productions that match `filter`. */
export async function notifyManagersOfApplicants(
  deps: Deps,
  transaction: Transaction,
  applicantIds: string[],
  filter: Filter<StoredProduction> = {},
): Promise<void> {
  const { session } = transaction;
  const applications = await applicationsOf(deps)
    .find({ userId: { $in: applicantIds } }, { session, projection: { productionId: 1 } })
    .toArray();
  const byProduction = Map.groupBy(applications, ({ productionId }) => productionId);
  const productions = await readProductions(deps)
    .find({ ...filter, _id: { $in: [...byProduction.keys()] } }, { session, projection: WITHOUT_INDEX_FIELDS })
    .toArray();
  for (const production of productions) {
    const ids = (byProduction.get(production._id) ?? []).map(({ _id }) => _id);
    await emitRevised(transaction, production, ...ids);
  }
}

/** Makes the open pages of the managers and of these users fetch what they show of the booking again. */
export function notifyOfBooking(
  { emit }: Transaction,
  production: StoredProduction,
  userIds: (string | undefined)[] = [],
): Promise<void> {
  const { productionId, managerIds } = productionEventData(production);
  const data = { productionId, managerIds, userIds: userIds.filter((id) => id !== undefined) };
  return emit('booking.changed', subjectOf(production), data);
}
