import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { confirmationChanges } from '../model/due-times.ts';
import { isOpen } from '../model/status.ts';
import { loadManaged } from '../store/load-production.ts';
import { changeProduction } from '../store/save-production.ts';

export const keepOpen: Route<Deps, 'POST /api/production/:id/keep-open'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const production = await loadManaged(deps, transaction, user, params.id);
    if (!isOpen(production, deps.now()))
      throw conflict('production_closed', 'Produktionen er lukket. Du kan genåbne den.');
    await changeProduction(deps, transaction, production, confirmationChanges(deps.now()));
    return { message: 'Tak. Opslaget bliver stående.' };
  });
