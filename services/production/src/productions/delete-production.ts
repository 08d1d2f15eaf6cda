import { forbidden } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { productionNotFound } from './production.ts';

export const deleteProduction: Route<Deps, 'DELETE /api/production/:id'> = (deps, { user, params, commit }) =>
  commit(async ({ session, emit }) => {
    const production = await deps.productions.findOne({ _id: params.id }, { session });
    if (!production) throw productionNotFound();
    const { _id: productionId, ownerId, imageId, revision } = production;
    if (ownerId !== user.id) throw forbidden('Kun den, der har oprettet produktionen, kan slette den.');

    await deps.productions.deleteOne({ _id: productionId }, { session });
    await deps.applications.deleteMany({ productionId }, { session });
    await emit('production.deleted', { id: productionId, revision: revision + 1 }, { productionId, ownerId, imageId });
    return { message: 'Produktionen er slettet.' };
  });
