import { pageSize } from '@filmhold/contracts/limits';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import { findPage } from '@filmhold/service-kit/database/find-page';
import { conflict, notFound } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { productionEventData, subjectOf } from '../model/production.ts';
import { reportEventData, reportReply } from '../model/report.ts';
import { removeProduction } from '../store/remove-production.ts';

const outcomes = {
  remove: { action: 'production.removed', description: 'Fjernede et anmeldt opslag', message: 'Opslaget er fjernet.' },
  dismiss: { action: 'report.dismissed', description: 'Afviste en anmeldelse', message: 'Anmeldelsen er afvist.' },
};

export const listReports: Route<Deps, 'GET /api/admin/reports'> = async ({ reports }, { query: { page } }) => {
  const { found, total } = await findPage(
    reports,
    { decidedAt: null },
    { sort: { _id: -1 }, page, limit: pageSize.max },
  );
  return { reports: found.map(reportReply), total };
};

export const decideReport: Route<Deps, 'POST /api/admin/reports/:id/decision'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const { session, emit } = transaction;
    const report = await deps.reports.findOne({ _id: params.id }, { session });
    if (!report) throw notFound('Anmeldelsen blev ikke fundet.');
    if (report.decidedAt) throw conflict('already_decided', 'Anmeldelsen er allerede afgjort.');
    const { productionId } = report;
    const removes = body.action === 'remove';

    const reportsToDecide = { decidedAt: null, ...(removes ? { productionId } : { _id: report._id }) };
    for (const each of await deps.reports.find(reportsToDecide, { session }).toArray()) {
      await emit('report.decided', { id: each._id, revision: 2 }, { ...reportEventData(each), ...body });
    }
    await deps.reports.updateMany(reportsToDecide, { $set: { decidedAt: deps.now() } }, { session });

    const production = removes && (await deps.productions.findOne({ _id: productionId }, { session }));
    if (production) {
      await emit('production.removed', subjectOf(production), {
        ...productionEventData(production),
        reason: body.reason,
      });
      await removeProduction(deps, transaction, production);
    }
    const { message, ...logged } = outcomes[body.action];
    await logAdminAction(deps, transaction, user, { ...logged, targetId: productionId, reason: body.reason });
    return { message };
  });
