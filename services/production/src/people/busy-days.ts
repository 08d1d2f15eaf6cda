import { daysIn } from '@filmhold/contracts/production/day-lists';
import type { Route } from '@filmhold/service-kit/route';
import { isSuspended, loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import { findKnownName, readHires } from '../hiring/index.ts';
import { managesOneOf } from '../postings/index.ts';
import { hiredDaysOf } from './credits.ts';
import { personNotFound, profilesOf } from './profile.ts';

/** The reply says which days are taken, and never by what. */
export const showBusyDays: Route<Deps, 'GET /api/people/:id/busy-days'> = async (deps, { user, params, query }) => {
  const userId = params.id;
  const [days, productionId] = [query.days ?? [], query.productionId ?? ''];
  const [name, isBlocked, suspended, hires, profile, isOwn] = await Promise.all([
    deps.transact((transaction) => findKnownName(deps, transaction, user, userId)),
    loadBlocks(deps, [user.id]),
    isSuspended(deps, undefined, userId),
    readHires(deps)
      .find({ userId, days: { $in: days } })
      .toArray(),
    profilesOf(deps).findOne({ _id: userId }, { projection: { busyDays: 1 } }),
    // Leaving out another's production would tell who has hired the person.
    managesOneOf(deps, user.id, [productionId]),
  ]);
  if (!name || suspended || isBlocked(user.id, userId)) throw personNotFound();
  const elsewhere = hires.filter((hire) => !isOwn || hire.productionId !== productionId);
  return { busyDays: daysIn(days, [...hiredDaysOf(elsewhere, deps.now()), ...(profile?.busyDays ?? [])]) };
};
