import type { Identity } from '@filmhold/contracts/common/identity';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { productionEventData, type StoredProduction, subjectOf } from '../model/production.ts';
import { logTargetOf } from '../store/admin-log.ts';
import { loadProduction } from '../store/load-production.ts';
import { removeProduction } from '../store/remove-production.ts';
import { settleReports } from '../store/settle-reports.ts';

/** Removes a production, and gives the reason to its managers and to everyone whose report on it is open. */
export async function removeWithReason(
  deps: Deps,
  transaction: Transaction,
  admin: Identity,
  production: StoredProduction,
  reason: string,
): Promise<{ message: string }> {
  const reports = await settleReports(
    deps,
    transaction,
    { productionId: production._id },
    { outcome: 'removed', reason },
  );
  await transaction.emit('production.removed', subjectOf(production), {
    ...productionEventData(production),
    reason,
    unreported: reports === 0 || undefined,
  });
  await removeProduction(deps, transaction, production);
  await logAdminAction(deps, transaction, admin, {
    action: 'production.removed',
    description: reports > 0 ? 'Fjernede et anmeldt opslag' : 'Fjernede et opslag',
    ...logTargetOf(production),
    reason,
  });
  return { message: 'Opslaget er fjernet.' };
}

export const removeAsAdmin: Route<Deps, 'POST /api/production/:id/remove'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const production = await loadProduction(deps, transaction, params.id);
    return removeWithReason(deps, transaction, user, production, body.reason);
  });
