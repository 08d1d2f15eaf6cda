import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { canManage, managedBy } from '../model/access.ts';
import { WITHOUT_INDEX_FIELDS } from '../model/production.ts';
import { productionFor } from '../model/views/production-detail.ts';
import { loadBarriers } from '../store/barriers.ts';

export const listOwnProductions: Route<Deps, 'GET /api/profileproductions'> = async (deps, { user, query }) => {
  const found = await deps.productions
    .find(
      { ...managedBy(user.id), ...(query.productionId && { _id: query.productionId }) },
      { projection: WITHOUT_INDEX_FIELDS },
    )
    .sort({ createdAt: -1, _id: -1 })
    .toArray();
  // Someone who has stopped being an admin has no say over the external postings that they typed.
  const own = found.filter((production) => canManage(user, production));
  const applications = await deps.applications
    .find({ productionId: { $in: own.map(({ _id }) => _id) } })
    .sort({ createdAt: -1 })
    .toArray();

  // Marked as seen by id, so that an application that arrives meanwhile stays unseen.
  const unseen = applications.filter(({ unseenBy }) => unseenBy.includes(user.id)).map(({ _id }) => _id);
  if (!query.peek && unseen.length > 0) {
    await deps.applications.updateMany({ _id: { $in: unseen } }, { $pull: { unseenBy: user.id } });
  }

  const barriers = await loadBarriers(deps, own, applications);
  const byProduction = Map.groupBy(applications, ({ productionId }) => productionId);
  return {
    productions: own.map((stored) => productionFor(deps, user, stored, byProduction.get(stored._id) ?? [], barriers)),
  };
};
