import { logAdminAction } from '@filmhold/service-kit/admin-log';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { changeProduction, isOpen, loadProduction, logTargetOf } from '../postings/index.ts';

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
