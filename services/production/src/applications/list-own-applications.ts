import type { OwnApplication } from '@filmhold/contracts/calls/applications';
import { roleLabel } from '@filmhold/contracts/roles';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import { WITHOUT_INDEX_FIELDS } from '../model/production.ts';
import { isOpen } from '../model/status.ts';
import { applicationForApplicant } from '../model/views/application.ts';

export async function applicationsOf(deps: Deps, userId: string): Promise<OwnApplication[]> {
  const own = await deps.applications.find({ userId }).sort({ updatedAt: -1 }).toArray();
  const productionIds = own.map(({ productionId }) => productionId);
  const productions = await deps.productions
    .find({ _id: { $in: productionIds } }, { projection: WITHOUT_INDEX_FIELDS })
    .toArray();
  const byId = new Map(productions.map((production) => [production._id, production]));

  return own.flatMap((application) => {
    const production = byId.get(application.productionId);
    if (!production) return [];
    return {
      ...applicationForApplicant(deps, application),
      productionId: production._id,
      productionTitle: production.title,
      productionStatus: isOpen(production, deps.now()) && !production.hidden ? 'open' : 'closed',
      position: application.role,
      positionLabel: roleLabel(application.role),
      shootStart: production.shootStart,
      shootEnd: production.shootEnd,
    };
  });
}

export const listOwnApplications: Route<Deps, 'GET /api/applications'> = async (deps, { user }) => ({
  applications: await applicationsOf(deps, user.id),
});
