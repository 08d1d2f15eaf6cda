import { pageSize } from '@filmhold/contracts/limits';
import { regionsFoundBy } from '@filmhold/contracts/regions';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { summaryOf } from './visible-to.ts';

export const listProductions: Route<Deps, 'GET /api/productions'> = async (deps, { query }) => {
  const { role, location, page = 1, limit = pageSize.default } = query;
  const filter = {
    ...(role && { 'positions.role': role }),
    ...(location && { location: { $in: regionsFoundBy[location] } }),
  };
  const total = await deps.productions.countDocuments(filter);
  const skip = (page - 1) * limit;
  const found =
    skip < total
      ? await deps.productions.find(filter, { sort: { createdAt: -1, _id: -1 }, skip, limit }).toArray()
      : [];
  return { productions: found.map((production) => summaryOf(deps, production)), total };
};
