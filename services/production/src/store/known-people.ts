import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { findVisibleProfile, managesOneOf } from './visible-profile.ts';

/** The name of someone whom the user has hired, has an application from, or can see in the directory. */
export async function findKnownName(
  deps: Deps,
  { session }: Transaction,
  user: Identity,
  userId: string,
): Promise<string | undefined> {
  const options = { session, projection: { productionId: 1, name: 1, fname: 1, lname: 1 } };
  const hires = await deps.hires.find({ userId }, options).toArray();
  const applications = await deps.applications.find({ userId }, options).toArray();
  const known = [...hires, ...applications.map((each) => ({ productionId: each.productionId, name: fullName(each) }))];
  const productionIds = known.map(({ productionId }) => productionId);
  if (await managesOneOf(deps, user.id, productionIds, session)) return known[0]?.name;
  return (await findVisibleProfile(deps, { ...user, admin: false }, userId, session))?.name;
}
