import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import { findPage } from '@filmhold/service-kit/database/find-page';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import {
  changeProduction,
  isOpen,
  linkKey,
  loadProduction,
  logTargetOf,
  readProductions,
  summaryOf,
  WITHOUT_INDEX_FIELDS,
} from '../postings/index.ts';

export const featureProduction: Route<Deps, 'PUT /api/production/:id/featured'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const { featuredStatus: featured, reason } = body;
    const production = await loadProduction(deps, transaction, params.id);
    if (featured && production.hidden)
      throw conflict('production_hidden', 'Produktionen er skjult og kan ikke fremhæves.');
    if (featured && !isOpen(production, deps.now())) {
      throw conflict('production_closed', 'Produktionen er lukket og kan ikke fremhæves.');
    }
    await changeProduction(deps, transaction, production, { featuredAt: featured ? deps.now() : undefined });
    await logAdminAction(deps, transaction, user, {
      action: featured ? 'production.featured' : 'production.unfeatured',
      description: featured ? 'Fremhævede en produktion' : 'Fjernede fremhævningen af en produktion',
      ...logTargetOf(production),
      reason,
    });
    return { message: featured ? 'Produktionen er fremhævet.' : 'Produktionen er ikke længere fremhævet.' };
  });

export const findExternalPostings: Route<Deps, 'GET /api/admin/external-postings'> = async (deps, { query }) => {
  const { found, total } = await findPage(
    readProductions(deps),
    { originalLinkKey: query.originalLink ? linkKey(query.originalLink) : { $exists: true } },
    { sort: { createdAt: -1 }, projection: WITHOUT_INDEX_FIELDS, page: query.page, limit: MAX_PAGE_SIZE },
  );
  return { productions: found.map((production) => summaryOf(deps, production)), total };
};
