import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { managersOf } from './managers.ts';
import { productionNotFound } from './production.ts';
import { productionFor } from './visible-to.ts';

export const showProduction: Route<Deps, 'GET /api/production/:id'> = async (deps, { user, params }) => {
  const production = await deps.productions.findOne({ _id: params.id });
  if (!production) throw productionNotFound();
  if (!user) return { production: productionFor(deps, undefined, production, []) };

  const whose = managersOf(production).includes(user.id) ? {} : { userId: user.id };
  const applications = await deps.applications
    .find({ productionId: production._id, ...whose })
    .sort({ createdAt: -1 })
    .toArray();
  return { production: productionFor(deps, user, production, applications) };
};
