import type { Deps } from '../deps.ts';

/**
 * Deletes applications and decided reports after the retention period. The upload service then finds the CVs unused,
 * and deletes them.
 */
export async function removeOldApplications(deps: Deps): Promise<void> {
  const cutOff = deps.now();
  cutOff.setUTCMonth(cutOff.getUTCMonth() - deps.settings.APPLICATION_RETENTION_MONTHS);
  const expired = { holdsApplications: true, endedAt: { $lte: cutOff } };

  for (const productionId of await deps.productions.distinct('_id', expired)) {
    await deps.transact(async ({ session }) => {
      // Checked again, since it may have been reopened meanwhile.
      const { matchedCount } = await deps.productions.updateOne(
        { _id: productionId, ...expired },
        { $set: { holdsApplications: false } },
        { session },
      );
      if (matchedCount === 0) return;
      await deps.applications.deleteMany({ productionId }, { session });
      await deps.matches.deleteMany({ productionId }, { session });
    });
  }
  await deps.reports.deleteMany({ decidedAt: { $lte: cutOff } });
}
