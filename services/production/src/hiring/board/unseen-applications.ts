import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { InternalRoute } from '@filmhold/service-kit/service';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';

export const countUnseenApplications: InternalRoute<Deps, 'production/unseen-applications'> = async (
  deps,
  { userId },
) => ({
  count: await applicationsOf(deps).countDocuments({ unseenBy: userId }),
});

/** A colleague who has left must not keep the production's applications in their badge. */
export async function dropFormerManagersUnseen(
  deps: Deps,
  { session }: Transaction,
  previous: StoredProduction | undefined,
  { _id: productionId, managers }: StoredProduction,
): Promise<void> {
  const managerIds = managers.map(({ userId }) => userId);
  if (!previous?.managers.some(({ userId }) => !managerIds.includes(userId))) return;
  await applicationsOf(deps).updateMany({ productionId }, { $pull: { unseenBy: { $nin: managerIds } } }, { session });
}
