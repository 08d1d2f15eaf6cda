import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { ClientSession } from 'mongodb';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';

/** A copy of everyone whom a user has blocked. The messaging service owns the list. */
export interface BlockList {
  /** The user's id. */
  _id: string;
  blockedIds: string[];
  revision: number;
}

export const blockListsOf = collection<BlockList>('blocks');

/** Whether a block holds between two users, whichever of them made it. */
export type IsBlocked = (oneId: string, otherId: string) => boolean;

/** The result knows every block that has one of `userIds` on either side, and no other. */
export async function loadBlocks(deps: Deps, userIds: string[], session?: ClientSession): Promise<IsBlocked> {
  const lists = await blockListsOf(deps)
    .find({ $or: [{ _id: { $in: userIds } }, { blockedIds: { $in: userIds } }] }, { session })
    .toArray();
  const blockedBy = new Map(lists.map(({ _id, blockedIds }) => [_id, new Set(blockedIds)]));
  const hasBlocked = (blockerId: string, otherId: string): boolean => blockedBy.get(blockerId)?.has(otherId) ?? false;
  return (oneId, otherId) => hasBlocked(oneId, otherId) || hasBlocked(otherId, oneId);
}

/** Finds everyone whom the user has blocked, or is blocked by. */
export async function blockedWith(deps: Deps, userId: string): Promise<string[]> {
  const lists = await blockListsOf(deps)
    .find({ $or: [{ _id: userId }, { blockedIds: userId }] })
    .toArray();
  return lists.flatMap(({ _id, blockedIds }) => (_id === userId ? blockedIds : _id));
}

/** Resolves to the people who were blocked or unblocked. There are none if a later revision has come first. */
export async function storeBlocks(deps: Deps, { session }: Transaction, list: BlockList): Promise<string[]> {
  const { _id, blockedIds, revision } = list;
  const stored = await blockListsOf(deps).findOne({ _id }, { session });
  if (stored && stored.revision >= revision) return [];
  await blockListsOf(deps).replaceOne({ _id }, list, { session, upsert: true });
  return [...new Set(blockedIds).symmetricDifference(new Set(stored?.blockedIds))];
}
