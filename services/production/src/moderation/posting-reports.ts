import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { newId } from '@filmhold/service-kit/database/connect';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Limit } from '@filmhold/service-kit/http/limits';
import type { Route } from '@filmhold/service-kit/route';
import { HOUR } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { loadOffer, maySee } from '../hiring/index.ts';
import { findProduction, loadProduction, lockShare, productionNotFound } from '../postings/index.ts';
import { reportEventData, reportReply, reportsOf } from './report.ts';

export const REPORT_LIMIT: Limit = {
  name: 'reports',
  max: 10,
  windowMs: HOUR,
  message: 'Der er sendt mange anmeldelser fra dit netværk.',
};

export const submitReport: Route<Deps, 'POST /api/reports'> = async (
  deps,
  { user, body, clientAddress, limit, commit },
) => {
  await limit(REPORT_LIMIT, clientAddress);
  return commit(async (transaction) => {
    const { session, emit } = transaction;
    const production = await loadProduction(deps, transaction, body.productionId);
    const { offerId, token, ...written } = body;
    const offer = offerId ? (await loadOffer(deps, { id: offerId, user, token }, session)).offer : undefined;
    const isSeen = offer ? offer.productionId === production._id : await maySee(deps, user, production, session);
    if (!isSeen || production.ownerSuspended) throw productionNotFound();
    await lockShare(deps, transaction, production._id);
    const posted = { productionTitle: production.title, ownerId: production.managers[0].userId };
    const quoted = offer && { offer: { sender: offer.sender, message: offer.message ?? '' } };
    const report = { _id: newId(), ...written, ...posted, ...quoted, createdAt: deps.now(), decidedAt: null };
    await reportsOf(deps).insertOne(report, { session });
    await emit('report.submitted', { id: report._id, revision: 1 }, reportEventData(report));
    return { reportId: report._id, message: 'Tak. Vi ser på opslaget og skriver til dig, når vi har taget stilling.' };
  });
};

export const listReports: Route<Deps, 'GET /api/admin/reports'> = async (deps, { query: { page, decided } }) => {
  const { found, total } = await findPage(
    reportsOf(deps),
    { decidedAt: decided ? { $ne: null } : null },
    {
      sort: decided ? { decidedAt: -1, _id: 1 } : { _id: -1 },
      page,
      limit: MAX_PAGE_SIZE,
    },
  );
  const productions = await Promise.all(found.map(({ productionId }) => findProduction(deps, productionId)));
  return { reports: found.map((report, index) => reportReply(report, productions[index], deps.now())), total };
};
