import { logAdminAction } from '@filmhold/service-kit/admin-log';
import { conflict, notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { logTargetOf } from '../store/admin-log.ts';
import { DELETED_BY_OWNER, settleReports } from '../store/settle-reports.ts';
import { removeWithReason } from './remove-as-admin.ts';

const ALREADY_DELETED = 'Opslaget er allerede slettet af sin ejer. Anmelderen har fået besked.';

export const decideReport: Route<Deps, 'POST /api/admin/reports/:id/decision'> = (
  deps,
  { user, params, body: { action, reason }, commit },
) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const report = await deps.reports.findOne({ _id: params.id }, { session });
    if (!report) throw notFound('Anmeldelsen blev ikke fundet.');
    if (report.decision?.outcome === 'deleted-by-owner') throw conflict('already_decided', ALREADY_DELETED);
    if (report.decidedAt) throw conflict('already_decided', 'Anmeldelsen er allerede afgjort.');

    const { productionId } = report;
    const production = await deps.productions.findOne({ _id: productionId }, { session });
    // Release 0.1.0 left a report open when the owner deleted the production.
    if (!production) {
      await settleReports(deps, transaction, { productionId }, DELETED_BY_OWNER);
      return { message: ALREADY_DELETED };
    }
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
