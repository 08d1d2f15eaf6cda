import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { productionNotFound } from '../model/production.ts';
import { productionFor } from '../model/views/production-detail.ts';
import { loadBarriers, NO_BARRIERS } from '../store/barriers.ts';
import { maySee } from '../store/may-see.ts';
import { briefProductions } from './brief-productions.ts';

export const showProduction: Route<Deps, 'GET /api/production/:id'> = async (deps, { user, params, query }) => {
  const production = await deps.findProduction(params.id);
  const manages = production && user && canManage(user, production);
  if (!production || !(await maySee(deps, user, production))) throw productionNotFound();
  if (!user) return { production: productionFor(deps, undefined, production, [], NO_BARRIERS) };
  const [brief] =
    manages && query.brief ? await briefProductions(deps, user, [production], { applicationIds: [] }) : [];
  if (brief) return { production: brief };

  const productionId = production._id;
  const applications = manages
    ? await deps.applications.find({ productionId }).sort({ createdAt: -1 }).toArray()
    : await deps.findOwnApplications({ productionId, userId: user.id });
  const barriers = await loadBarriers(deps, [production], applications);
  return { production: productionFor(deps, user, production, applications, barriers) };
};
