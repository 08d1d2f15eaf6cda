import { pageSize } from '@filmhold/contracts/limits';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { productionNotFound } from './production.ts';
import { summaryOf } from './visible-to.ts';

export const listFeatured: Route<Deps, 'GET /api/featured-productions'> = async (deps) => {
  const featured = await deps.productions
    .find({ featuredAt: { $exists: true } }, { sort: { featuredAt: -1 }, limit: pageSize.max })
    .toArray();
  return { productions: featured.map((production) => summaryOf(deps, production)) };
};

export const featureProduction: Route<Deps, 'PUT /api/production/:id/featured'> = async (deps, { params, body }) => {
  const update = body.featuredStatus ? { $set: { featuredAt: deps.now() } } : { $unset: { featuredAt: true as const } };
  const { matchedCount } = await deps.productions.updateOne({ _id: params.id }, update);
  if (matchedCount === 0) throw productionNotFound();
  return { message: body.featuredStatus ? 'Produktionen er fremhævet.' : 'Produktionen er ikke længere fremhævet.' };
};
