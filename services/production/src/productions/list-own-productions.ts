import type { Route } from '@filmhold/service-kit/route';
import { managedBy } from '../colleagues/managers.ts';
import type { Deps } from '../deps.ts';
import { TO_SHOW } from './production.ts';
import { productionFor } from './visible-to.ts';

export const listOwnProductions: Route<Deps, 'GET /api/profileproductions'> = async (deps, { user, query }) => {
  const own = await deps.productions
    .find({ ...managedBy(user.id), ...(query.productionId && { _id: query.productionId }) }, { projection: TO_SHOW })
    .sort({ createdAt: -1, _id: -1 })
    .toArray();
  const applications = await deps.applications
    .find({ productionId: { $in: own.map(({ _id }) => _id) } })
    .sort({ createdAt: -1 })
    .toArray();

  // By id, so that an application that arrives meanwhile stays new.
  const unseen = applications.filter(({ unseenBy }) => unseenBy.includes(user.id)).map(({ _id }) => _id);
  if (!query.peek && unseen.length > 0) {
    await deps.applications.updateMany({ _id: { $in: unseen } }, { $pull: { unseenBy: user.id } });
  }

  const byProduction = Map.groupBy(applications, ({ productionId }) => productionId);
  return { productions: own.map((stored) => productionFor(deps, user, stored, byProduction.get(stored._id) ?? [])) };
};
