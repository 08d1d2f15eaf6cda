import type { InternalRoute } from '@filmhold/service-kit/service';
import { exportFromAccounts } from '../../accounts/index.ts';
import { exportFromAlerts } from '../../alerts/index.ts';
import { exportFromColleagues } from '../../colleagues/index.ts';
import { exportFromCrew } from '../../crew/index.ts';
import type { Deps } from '../../deps.ts';
import { exportFromHiring } from '../../hiring/index.ts';
import { exportFromModeration } from '../../moderation/index.ts';
import { exportFromPeople } from '../../people/index.ts';
import { exportFromPostings } from '../../postings/index.ts';
import { exportFromSavedPostings } from '../../saved-postings/index.ts';
import { exportFromTakeover } from '../../takeover/index.ts';

export const personalData: InternalRoute<Deps, 'production/personal-data'> = async (deps, { userId, ...address }) => {
  const user = { id: userId, ...address };
  const parts = await Promise.all([
    exportFromPostings(deps, userId),
    exportFromColleagues(deps, user),
    exportFromHiring(deps, user),
    exportFromCrew(deps, userId),
    exportFromPeople(deps, userId),
    exportFromSavedPostings(deps, userId),
    exportFromAlerts(deps, userId),
    exportFromModeration(deps, user),
    exportFromTakeover(deps, userId),
    exportFromAccounts(deps, userId),
  ]);
  return { data: Object.assign({}, ...parts) };
};
