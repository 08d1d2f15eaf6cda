import { before } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { REMOVED_APPLICATION_TTL_MS } from '../model/removed-application.ts';
import { lockWhole } from '../store/production-lock.ts';
import { changeProduction } from '../store/save-production.ts';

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
      await changeProduction(deps, transaction, production, { holdsApplications: false });
      await deps.applications.deleteMany({ productionId }, { session });
      await deps.matches.deleteMany({ productionId }, { session });
    });
  }
  await deps.reports.deleteMany({ decidedAt: { $lte: cutOff } });
  await deps.removedApplications.deleteMany({ removedAt: { $lte: before(deps.now(), REMOVED_APPLICATION_TTL_MS) } });
}
