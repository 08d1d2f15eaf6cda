import type { RoleId } from '@filmhold/contracts/production/roles';
import { blockedWith } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import type { StoredProduction } from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';
import { offerRefusalsOf } from '../offer.ts';

/**
 * Finds everyone in the directory whom `addresseeOf` would refuse for this position. The result may also hold ids that
 * are no one's, since the refusals of addresses are stored with those of users.
 */
export async function barredFromOffer(
  deps: Deps,
  { _id: productionId, managers, producerContactInfo }: StoredProduction,
  role: RoleId | undefined,
): Promise<string[]> {
  const managerIds = managers.map(({ userId }) => userId);
  const barred = await Promise.all([
    offerRefusalsOf(deps).distinct('_id'),
    role ? applicationsOf(deps).distinct('userId', { productionId, role, status: 'hired' }) : [],
    // An external posting has no managers of its own, so the blocks of the admin who typed it do not count.
    ...(producerContactInfo ? [] : managerIds.map((id) => blockedWith(deps, id))),
  ]);
  return [...managerIds, ...barred.flat()];
}
