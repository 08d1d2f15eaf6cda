import { dayOf } from '@filmhold/contracts/common/days';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { before } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { REMOVED_APPLICATION_TTL_MS } from '../model/removed-application.ts';
import { lockWhole } from '../store/production-lock.ts';
import { removeBookings } from '../store/remove-bookings.ts';
import { changeProduction } from '../store/save-production.ts';

/** A production closes when its crew is complete, which can be long before the shoot. */
async function hasWorkAhead(deps: Deps, { session }: Transaction, productionId: string): Promise<boolean> {
  const ahead = { productionId, 'terms.days': { $gte: dayOf(deps.now()) } };
  const options = { session, projection: { _id: 1 } };
  const hire = await deps.applications.findOne({ ...ahead, status: 'hired' }, options);
  return (hire ?? (await deps.members.findOne(ahead, options))) !== null;
}

/**
 * Deletes applications and decided reports after the retention period. The upload service then finds the CVs unused,
 * and deletes them.
 */
export async function removeOldApplications(deps: Deps): Promise<void> {
  const cutOff = deps.now();
  cutOff.setUTCMonth(cutOff.getUTCMonth() - deps.settings.APPLICATION_RETENTION_MONTHS);
  const expired = { holdsApplications: true, endedAt: { $lte: cutOff } };

  for (const productionId of await deps.productions.distinct('_id', expired)) {
    await deps.transact(async (transaction) => {
      const { session } = transaction;
      // Checked again, since it may have been reopened meanwhile.
      const production = await deps.productions.findOne({ _id: productionId, ...expired }, { session });
      if (!production) return;
      await lockWhole(deps, transaction, productionId);
      await deps.matches.deleteMany({ productionId }, { session });
      if (await hasWorkAhead(deps, transaction, productionId)) {
        await deps.applications.deleteMany({ productionId, status: { $ne: 'hired' } }, { session });
        return;
      }
      await changeProduction(deps, transaction, production, { holdsApplications: false });
      await deps.applications.deleteMany({ productionId }, { session });
      await removeBookings(deps, transaction, production);
    });
  }
  await deps.reports.deleteMany({ decidedAt: { $lte: cutOff } });
  await deps.profileReports.deleteMany({ decidedAt: { $lte: cutOff } });
  await deps.removedApplications.deleteMany({ removedAt: { $lte: before(deps.now(), REMOVED_APPLICATION_TTL_MS) } });
}
