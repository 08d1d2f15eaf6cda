import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Route } from '@filmhold/service-kit/route';
import { forgetMatches } from '../../alerts/index.ts';
import { withdrawInvitations } from '../../colleagues/index.ts';
import { removeCrew } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import { removeApplications, removeHiresExceptCredits, removeOffers } from '../../hiring/index.ts';
import { DELETED_BY_OWNER, settleReports } from '../../moderation/index.ts';
import {
  inTurn,
  loadOwned,
  lockWhole,
  logExternalChange,
  removePosting,
  type StoredProduction,
} from '../../postings/index.ts';

/**
 * This is the one way to delete a production, with all that belongs to it. The credits that it has given stay, and open
 * reports are answered as deleted by the owner, so an admin who removes the production deals with both first.
 */
export async function removeProduction(
  deps: Deps,
  transaction: Transaction,
  stored: StoredProduction,
  removeItsApplications = removeApplications,
): Promise<void> {
  const production = { ...stored, revision: stored.revision + 1 };
  const productionId = production._id;
  await lockWhole(deps, transaction, productionId);
  await removeItsApplications(deps, transaction, production);
  await removeOffers(deps, transaction, production);
  await removeHiresExceptCredits(deps, transaction, production);
  await removeCrew(deps, transaction, production, 'cancelled');
  await settleReports(deps, transaction, { productionId }, DELETED_BY_OWNER);
  await withdrawInvitations(transaction, stored, () => true);
  await forgetMatches(deps, transaction, productionId);
  await removePosting(deps, transaction, production);
}

export const deleteProduction: Route<Deps, 'DELETE /api/production/:id'> = (deps, { user, params, commit }) =>
  inTurn(deps, commit, params.id, async (transaction) => {
    const production = await loadOwned(deps, transaction, user, params.id);
    await removeProduction(deps, transaction, production);
    await logExternalChange(deps, transaction, user, production, 'deleted', '');
    return { message: 'Produktionen er slettet.' };
  });
