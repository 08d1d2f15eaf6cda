import type { Identity } from '@filmhold/contracts/common/identity';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { mayAccept } from '../model/invitation.ts';
import { offersTo, openAt } from '../model/offer.ts';
import type { StoredProduction } from '../model/production.ts';
import { isOwnerSuspended } from '../model/status.ts';

/** Who sees a production that is in no public place. An owner's suspension hides it from all but managers and admins. */
export async function maySee(
  deps: Deps,
  user: Identity | undefined,
  production: StoredProduction,
  session?: ClientSession,
): Promise<boolean> {
  if (!production.hidden) return true;
  if (!user) return false;
  if (user.admin || canManage(user, production)) return true;
  if (isOwnerSuspended(production)) return false;
  if (production.invitations.some((invitation) => mayAccept(invitation, user, deps.now()))) return true;

  const productionId = production._id;
  const options = { session, projection: { _id: 1 } };
  if (await deps.applications.findOne({ productionId, userId: user.id }, options)) return true;
  return (await deps.offers.findOne({ productionId, ...offersTo(user), ...openAt(deps.now()) }, options)) !== null;
}
