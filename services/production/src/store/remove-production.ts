import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { type StoredProduction, subjectOf } from '../model/production.ts';
import { markCrewStale } from './mark-profiles-stale.ts';
import { notifyManagers } from './notify-managers.ts';
import { lockWhole } from './production-lock.ts';
import { queuePublicChange } from './public-changes.ts';
import { removeApplications } from './remove-applications.ts';
import { removeBookings } from './remove-bookings.ts';
import { DELETED_BY_OWNER, settleReports } from './settle-reports.ts';
import { withdrawInvitations } from './withdraw-invitations.ts';

/**
 * The one way to delete a production, with all that hangs on it. Reports that are still open are answered as deleted by
 * the owner, so an admin who removes it settles them first.
 */
export async function removeProduction(
  deps: Deps,
  transaction: Transaction,
  stored: StoredProduction,
  removeItsApplications = removeApplications,
): Promise<void> {
  const { session, emit } = transaction;
  const production = { ...stored, revision: stored.revision + 1 };
  const productionId = production._id;
  await lockWhole(deps, transaction, productionId);
  await removeItsApplications(deps, transaction, production);
  await removeBookings(deps, transaction, production);
  await markCrewStale(deps, transaction, productionId);
  await deps.hires.deleteMany({ productionId }, { session });
  await settleReports(deps, transaction, { productionId }, DELETED_BY_OWNER);
  await withdrawInvitations(transaction, stored, () => true);
  await deps.matches.deleteMany({ productionId }, { session });
  await deps.productions.deleteOne({ _id: productionId }, { session });
  await queuePublicChange(deps, transaction, { before: [production], after: [] });
  await notifyManagers(transaction, production);
  const deleted = { productionId, ownerId: production.managers[0].userId, imageId: production.image?.id };
  await emit('production.deleted', subjectOf(production), deleted);
}
