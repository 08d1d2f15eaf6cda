import { dayOf } from '@filmhold/contracts/common/days';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { forgetMatches } from '../../alerts/index.ts';
import { removeCrew } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import {
  forgetApplications,
  forgetRemovedApplications,
  readApplications,
  readGuests,
  removeOffers,
} from '../../hiring/index.ts';
import { forgetDecidedReports } from '../../moderation/index.ts';
import { changeProduction, lockWhole, readProductions } from '../../postings/index.ts';

/** A production closes when its crew is complete, which can be long before the shoot. */
async function hasWorkAhead(deps: Deps, { session }: Transaction, productionId: string): Promise<boolean> {
  const ahead = { productionId, 'terms.days': { $gte: dayOf(deps.now()) } };
  const options = { session, projection: { _id: 1 } };
  const hire = await readApplications(deps).findOne({ ...ahead, status: 'hired' }, options);
  return (hire ?? (await readGuests(deps).findOne(ahead, options))) !== null;
}

/**
 * Deletes applications and decided reports after the retention period. The upload service then finds the CVs unused,
 * and deletes them.
 */
export async function removeOldData(deps: Deps): Promise<void> {
  const cutOff = deps.now();
  cutOff.setUTCMonth(cutOff.getUTCMonth() - deps.settings.APPLICATION_RETENTION_MONTHS);
  const expired = { holdsApplications: true, endedAt: { $lte: cutOff } };

  for (const productionId of await readProductions(deps).distinct('_id', expired)) {
    await deps.transact(async (transaction) => {
      const { session } = transaction;
      // The production is read again, since it may have been reopened meanwhile.
      const production = await readProductions(deps).findOne({ _id: productionId, ...expired }, { session });
      if (!production) return;
      await lockWhole(deps, transaction, productionId);
      await forgetMatches(deps, transaction, productionId);
      if (await hasWorkAhead(deps, transaction, productionId)) {
        await forgetApplications(deps, transaction, { productionId, status: { $ne: 'hired' } });
        return;
      }
      await changeProduction(deps, transaction, production, { holdsApplications: false });
      await forgetApplications(deps, transaction, { productionId });
      await removeOffers(deps, transaction, production);
      await removeCrew(deps, transaction, production, 'expired');
    });
  }
  await forgetDecidedReports(deps, cutOff);
  await forgetRemovedApplications(deps);
}
