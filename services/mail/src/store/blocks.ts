import type { Deps } from '../deps.ts';

/** The people between whom and this person a block holds, whichever of the two made it. */
export async function blockedWith({ blockLists }: Deps, userId: string): Promise<string[]> {
  const lists = await blockLists.find({ $or: [{ _id: userId }, { blockedIds: userId }] }).toArray();
  return lists.flatMap(({ _id, blockedIds }) => (_id === userId ? blockedIds : _id));
}
