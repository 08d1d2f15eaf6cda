import { withoutInvisibles } from '@filmhold/contracts/common/invisible';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import type { StoredUser } from '../model/user.ts';
import { findUsersByEmail } from '../store/addresses.ts';

/** An admin's search: an id, an address in any spelling, or words that are each a part of the name or the address. */
export async function usersMatching(deps: Deps, q: string): Promise<Filter<StoredUser>> {
  const everyWord = withoutInvisibles(q)
    .split(/\s+/)
    .map((word) => {
      const part = { $regex: RegExp.escape(word), $options: 'i' };
      return { $or: [{ fname: part }, { lname: part }, { email: part }] };
    });
  const byAddress = await findUsersByEmail(deps, q);
  return { $or: [{ _id: { $in: [q, ...byAddress.map(({ _id }) => _id)] } }, { $and: everyWord }] };
}
