import { waitingStatuses } from '@filmhold/contracts/hiring';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { type StoredProduction, subjectOf } from '../model/production.ts';
import { emitDecision } from './decisions.ts';
import { updateFacetCounts } from './facet-counts.ts';
import { recordPublicChange } from './record-public-change.ts';

/** Deletes a production with its applications, and notifies the applicants who are waiting or hired. */
export async function removeProduction(deps: Deps, transaction: Transaction, stored: StoredProduction): Promise<void> {
  const { session, emit } = transaction;
  const production = { ...stored, revision: stored.revision + 1 };
  const productionId = production._id;
  const involved = { productionId, status: { $in: [...waitingStatuses, 'hired' as const] } };
  for (const application of await deps.applications.find(involved, { session }).toArray()) {
    await emitDecision(deps, transaction, production, application, { status: 'declined', cause: 'deleted' });
  }
  await deps.applications.deleteMany({ productionId }, { session });
  await deps.matches.deleteMany({ productionId }, { session });
  await deps.productions.deleteOne({ _id: productionId }, { session });
  await updateFacetCounts(deps, session, production.facets, []);
  await recordPublicChange(deps, session, [production]);
  const deleted = { productionId, ownerId: production.managers[0].userId, imageId: production.image?.id };
  await emit('production.deleted', subjectOf(production), deleted);
}
