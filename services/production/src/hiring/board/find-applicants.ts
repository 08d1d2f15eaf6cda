import { selectApplications } from '@filmhold/contracts/production/select-applicants';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../../deps.ts';
import { findManaged } from '../../postings/index.ts';
import { loadBarriers } from '../access.ts';
import { applicationsOf, asOfVisit } from '../application.ts';
import { productionFor } from './production-view.ts';

export const findApplicants: Route<Deps, 'GET /api/production/:id/applicants'> = async (
  deps,
  { user, params, query: { role, visit, meets, ...selection } },
) => {
  const production = await findManaged(deps, user, params.id);
  const stored = await applicationsOf(deps)
    .find({ productionId: production._id, ...(role && { role }) })
    .map((application) => asOfVisit(application, user.id, visit))
    .toArray();
  // The manager's own view is searched, so no word finds a text that a block hides.
  const { positions } = productionFor(deps, user, production, stored, await loadBarriers(deps, [production], stored));
  const found = selectApplications(positions, meets ? { ...selection, match: 'opfylder' } : selection);
  return { applications: found.map(({ _id, status }) => ({ _id, status })) };
};
