import type { Identity } from '@filmhold/contracts/common/identity';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { newId } from '@filmhold/service-kit/database/connect';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import {
  canManage,
  managedBy,
  readProductions,
  type StoredProduction,
  WITHOUT_INDEX_FIELDS,
} from '../../postings/index.ts';
import { loadBarriers } from '../access.ts';
import { applicationsOf } from '../application.ts';
import { briefProductions } from './brief-productions.ts';
import { productionFor } from './production-view.ts';

type List = 'GET /api/profileproductions';

const VISITS_KEPT = 10;

async function listWhole(deps: Deps, user: Identity, own: StoredProduction[], peek: boolean): Promise<Production[]> {
  const applications = await applicationsOf(deps)
    .find({ productionId: { $in: own.map(({ _id }) => _id) } })
    .sort({ createdAt: -1 })
    .toArray();

  // Applications are marked as seen by id, so that one that arrives meanwhile stays unseen.
  const unseen = applications.filter(({ unseenBy }) => unseenBy.includes(user.id)).map(({ _id }) => _id);
  if (!peek && unseen.length > 0) {
    await applicationsOf(deps).updateMany({ _id: { $in: unseen } }, { $pull: { unseenBy: user.id } });
  }

  const barriers = await loadBarriers(deps, own, applications);
  const byProduction = Map.groupBy(applications, ({ productionId }) => productionId);
  return own.map((stored) => productionFor(deps, user, stored, byProduction.get(stored._id) ?? [], barriers));
}

export const listOwnProductions: Route<Deps, List> = async (deps, { user, query }) => {
  const found = await readProductions(deps)
    .find(
      { ...managedBy(user.id), ...(query.productionId && { _id: query.productionId }) },
      { projection: WITHOUT_INDEX_FIELDS },
    )
    .sort({ createdAt: -1, _id: -1 })
    .toArray();
  // Someone who has stopped being an admin has no say over the external postings that they typed.
  const own = found.filter((production) => canManage(user, production));
  if (!query.brief) return { productions: await listWhole(deps, user, own, query.peek) };

  const { visit = newId(), applicationIds } = query;
  if (!query.peek) {
    await applicationsOf(deps).updateMany(
      {
        unseenBy: user.id,
        productionId: { $in: own.map(({ _id }) => _id) },
        ...(applicationIds && { _id: { $in: applicationIds } }),
      },
      { $pull: { unseenBy: user.id }, $push: { seenIn: { $each: [visit], $slice: -VISITS_KEPT } } },
    );
  }
  const end = (query.page ?? 1) * pageSize.ownProductions;
  const onPage = own.slice(end - pageSize.ownProductions, end);
  return {
    productions: await briefProductions(deps, user, onPage, { visit, applicationIds }),
    hasMore: own.length > end,
  };
};
