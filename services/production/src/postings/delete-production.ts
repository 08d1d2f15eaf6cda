import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { loadOwned } from '../store/load-production.ts';
import { logExternalChange } from '../store/admin-log.ts';
import { removeProduction } from '../store/remove-production.ts';

export const deleteProduction: Route<Deps, 'DELETE /api/production/:id'> = (deps, { user, params, commit }) =>
  commit(async (transaction) => {
    const production = await loadOwned(deps, transaction, user, params.id);
    await removeProduction(deps, transaction, production);
    await logExternalChange(deps, transaction, user, production, 'deleted', '');
    return { message: 'Produktionen er slettet.' };
  });
