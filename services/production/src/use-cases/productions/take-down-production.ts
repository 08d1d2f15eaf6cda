import type { Identity } from '@filmhold/contracts/common/identity';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict, notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { removeHires } from '../../hiring/index.ts';
import { readReports, settleReports } from '../../moderation/index.ts';
import {
  loadProduction,
  logTargetOf,
  productionEventData,
  type StoredProduction,
  subjectOf,
} from '../../postings/index.ts';
import { removeProduction } from './delete-production.ts';

/** Removes a production and its credits. Its managers and everyone whose report on it is open get the reason. */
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
  await removeHires(deps, transaction, production._id);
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

const ALREADY_DELETED = 'Opslaget er allerede slettet af sin ejer. Anmelderen har fået besked.';

export const decideReport: Route<Deps, 'POST /api/admin/reports/:id/decision'> = (
  deps,
  { user, params, body: { action, reason }, commit },
) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const report = await readReports(deps).findOne({ _id: params.id }, { session });
    if (!report) throw notFound('Anmeldelsen blev ikke fundet.');
    if (report.decision?.outcome === 'deleted-by-owner') throw conflict('already_decided', ALREADY_DELETED);
    if (report.decidedAt) throw conflict('already_decided', 'Anmeldelsen er allerede afgjort.');

    const production = await loadProduction(deps, transaction, report.productionId);
    if (action === 'remove') return removeWithReason(deps, transaction, user, production, reason);

    await settleReports(deps, transaction, { _id: report._id }, { outcome: 'dismissed', reason });
    await logAdminAction(deps, transaction, user, {
      action: 'report.dismissed',
      description: 'Afviste en anmeldelse',
      ...logTargetOf(production),
      reason,
    });
    return { message: 'Anmeldelsen er afvist.' };
  });
