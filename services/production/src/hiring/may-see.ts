import type { Identity } from '@filmhold/contracts/common/identity';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { canManage, mayAccept, type StoredProduction } from '../postings/index.ts';
import { applicationsOf } from './application.ts';
import { offersOf, offersTo, openAt } from './offer.ts';

/**
 * A hidden production is seen by its managers and by admins. Unless its owner is suspended, it is also seen by those
 * who have an invitation, an application or an open offer.
 */
export async function maySee(
  deps: Deps,
  user: Identity | undefined,
  production: StoredProduction,
  session?: ClientSession,
): Promise<boolean> {
  if (!production.hidden) return true;
  if (!user) return false;
  if (user.admin || canManage(user, production)) return true;
  if (production.ownerSuspended) return false;
  if (production.invitations.some((invitation) => mayAccept(invitation, user, deps.now()))) return true;

  const productionId = production._id;
  const options = { session, projection: { _id: 1 } };
  if (await applicationsOf(deps).findOne({ productionId, userId: user.id }, options)) return true;
  return (await offersOf(deps).findOne({ productionId, ...offersTo(user), ...openAt(deps.now()) }, options)) !== null;
}
