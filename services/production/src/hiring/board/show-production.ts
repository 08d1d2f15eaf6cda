import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { canManage, findProduction, productionNotFound } from '../../postings/index.ts';
import { batched } from '../../shared/batched-reads.ts';
import { loadBarriers, NO_BARRIERS } from '../access.ts';
import { applicationsOf, type StoredApplication } from '../application.ts';
import { maySee } from '../may-see.ts';
import { briefProductions } from './brief-productions.ts';
import { productionFor } from './production-view.ts';

type Applicant = Pick<StoredApplication, 'productionId' | 'userId'>;

/** Finds one person's applications to one production, newest first. */
export const findOwnApplications = batched(async (deps, applicants: readonly Applicant[]) => {
  const found = await applicationsOf(deps)
    .find({
      productionId: { $in: applicants.map(({ productionId }) => productionId) },
      userId: { $in: applicants.map(({ userId }) => userId) },
    })
    .sort({ createdAt: -1 })
    .toArray();
  return applicants.map(({ productionId, userId }) =>
    found.filter((each) => each.productionId === productionId && each.userId === userId),
  );
});

export const showProduction: Route<Deps, 'GET /api/production/:id'> = async (deps, { user, params, query }) => {
  const production = await findProduction(deps, params.id);
  const manages = production && user && canManage(user, production);
  if (!production || !(await maySee(deps, user, production))) throw productionNotFound();
  const [brief] =
    manages && query.brief ? await briefProductions(deps, user, [production], { applicationIds: [] }) : [];
  if (brief) return { production: brief };
  // A visitor sees no applications, and a production that holds none needs no query for them.
  if (!user || !production.holdsApplications) {
    return { production: productionFor(deps, user, production, [], NO_BARRIERS) };
  }

  const productionId = production._id;
  const applications = manages
    ? await applicationsOf(deps).find({ productionId }).sort({ createdAt: -1 }).toArray()
    : await findOwnApplications(deps, { productionId, userId: user.id });
  const barriers = await loadBarriers(deps, [production], applications);
  return { production: productionFor(deps, user, production, applications, barriers) };
};
