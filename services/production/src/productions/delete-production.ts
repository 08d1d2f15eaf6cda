import { waitingStatuses } from '@filmhold/contracts/hiring';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Route } from '@filmhold/service-kit/route';
import { loadOwned } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import { logExternalChange } from '../external/log-external-change.ts';
import { tellApplicant } from '../hiring/decide.ts';
import { countFacetChange } from '../listing/facet-counts.ts';
import { notePublicChange } from '../listing/public-changes.ts';
import { type StoredProduction, subjectOf } from './production.ts';

/** Those who wait or are hired hear that it is gone. */
export async function removeProduction(deps: Deps, transaction: Transaction, stored: StoredProduction): Promise<void> {
  const { session, emit } = transaction;
  const production = { ...stored, revision: stored.revision + 1 };
  const productionId = production._id;
  const involved = { productionId, status: { $in: [...waitingStatuses, 'hired' as const] } };
  for (const application of await deps.applications.find(involved, { session }).toArray()) {
    await tellApplicant(deps, transaction, production, application, { status: 'declined', cause: 'deleted' });
  }
  await deps.applications.deleteMany({ productionId }, { session });
  await deps.matches.deleteMany({ productionId }, { session });
  await deps.productions.deleteOne({ _id: productionId }, { session });
  await countFacetChange(deps, session, production.facets, []);
  await notePublicChange(deps, session, [production]);
  const deleted = { productionId, ownerId: production.managers[0].userId, imageId: production.image?.id };
  await emit('production.deleted', subjectOf(production), deleted);
}

export const deleteProduction: Route<Deps, 'DELETE /api/production/:id'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const production = await loadOwned(deps, transaction, user, params.id);
    await removeProduction(deps, transaction, production);
    await logExternalChange(deps, transaction, user, production, 'deleted', '');
    return { message: 'Produktionen er slettet.' };
  });
