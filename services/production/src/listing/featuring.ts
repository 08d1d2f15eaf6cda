import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { logAdminAction } from '@filmhold/service-kit/admin-log';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Result, Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { type StoredProduction, WITHOUT_INDEX_FIELDS } from '../model/production.ts';
import { isOpen } from '../model/status.ts';
import { summaryOf } from '../model/views/production-summary.ts';
import { logTargetOf } from '../store/admin-log.ts';
import { loadProduction } from '../store/load-production.ts';
import { changeProduction } from '../store/save-production.ts';

export async function findFeatured(deps: Deps): Promise<Result<'GET /api/featured-productions'>> {
  const featured = await deps.productions
    .find({ featuredAt: { $exists: true }, endedAt: { $exists: false }, hidden: false })
    .project<StoredProduction>(WITHOUT_INDEX_FIELDS)
    .sort({ featuredAt: -1 })
    .limit(MAX_PAGE_SIZE)
    .toArray();
  return { productions: featured.map((production) => summaryOf(deps, production)) };
}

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
