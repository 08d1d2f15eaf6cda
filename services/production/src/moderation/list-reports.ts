import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { findPage } from '@filmhold/service-kit/database/find-page';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { findProduction } from '../postings/index.ts';
import { reportReply, reportsOf } from './report.ts';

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
