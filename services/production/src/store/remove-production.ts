import { waitingStatuses } from '@filmhold/contracts/hiring';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { type StoredProduction, subjectOf } from '../model/production.ts';
import { emitDecision } from './decisions.ts';
import { updateFacetCounts } from './facet-counts.ts';
import { notifyManagers } from './notify-managers.ts';
import { recordPublicChange } from './record-public-change.ts';
import { DELETED_BY_OWNER, settleReports } from './settle-reports.ts';
import { withdrawInvitations } from './withdraw-invitations.ts';

/** Notifies the applicants who are waiting or hired, and leaves every applicant a record of what they applied for. */
async function removeApplications(deps: Deps, transaction: Transaction, production: StoredProduction): Promise<void> {
  const { session } = transaction;
  const applications = await deps.applications.find({ productionId: production._id }, { session }).toArray();
  if (applications.length === 0) return;
  for (const application of applications) {
    if (application.status !== 'hired' && !waitingStatuses.includes(application.status)) continue;
    await emitDecision(deps, transaction, production, application, { status: 'declined', cause: 'deleted' });
  }
  const removal = { ownerId: production.managers[0].userId, productionTitle: production.title, removedAt: deps.now() };
  const records = applications.map(({ _id, userId, role }) => ({ _id, userId, role, ...removal }));
  await deps.removedApplications.insertMany(records, { session });
  await deps.applications.deleteMany({ productionId: production._id }, { session });
}

/**
 * The one way to delete a production, with all that hangs on it. Reports that are still open are answered as deleted by
 * the owner, so an admin who removes it settles them first.
 */
export async function removeProduction(deps: Deps, transaction: Transaction, stored: StoredProduction): Promise<void> {
  const { session, emit } = transaction;
  const production = { ...stored, revision: stored.revision + 1 };
  const productionId = production._id;
  await removeApplications(deps, transaction, production);
  await settleReports(deps, transaction, { productionId }, DELETED_BY_OWNER);
  await withdrawInvitations(transaction, stored, () => true);
  await deps.matches.deleteMany({ productionId }, { session });
  await deps.productions.deleteOne({ _id: productionId }, { session });
  await updateFacetCounts(deps, session, production.facets, []);
  await recordPublicChange(deps, session, [production]);
  await notifyManagers(transaction, production);
  const deleted = { productionId, ownerId: production.managers[0].userId, imageId: production.image?.id };
  await emit('production.deleted', subjectOf(production), deleted);
}
