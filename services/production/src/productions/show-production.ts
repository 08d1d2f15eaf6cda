import type { Route } from '@filmhold/service-kit/route';
import { canManage } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import { productionNotFound } from './production.ts';
import { productionFor } from './visible-to.ts';

export const showProduction: Route<Deps, 'GET /api/production/:id'> = async (deps, { user, params }) => {
  const production = await deps.findToShow(params.id);
  const manages = production && user && canManage(user, production);
  if (!production || (production.hidden && !manages && !user?.admin)) throw productionNotFound();
  if (!user) return { production: productionFor(deps, undefined, production, []) };

  const applications = await deps.applications
    .find({ productionId: production._id, ...(!manages && { userId: user.id }) })
    .sort({ createdAt: -1 })
    .toArray();
  return { production: productionFor(deps, user, production, applications) };
};
