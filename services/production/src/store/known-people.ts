import { fullName, type Identity } from '@filmhold/contracts/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { managedBy } from '../model/access.ts';

/** The name of someone whom the user has hired, or has an application from. */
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
  const theirs = { _id: { $in: known.map(({ productionId }) => productionId) }, ...managedBy(user.id) };
  return (await deps.productions.findOne(theirs, { session, projection: { _id: 1 } })) ? known[0]?.name : undefined;
}
