import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';

/** Tells the other services whom a user has blocked, unless they have been told already. */
export async function publishBlocks({ people }: Deps, { session, emit }: Transaction, userId: string): Promise<void> {
  const person = await people.findOne({ _id: userId }, { session });
  if (!person) return;
  const { blockedIds, publishedBlocks = { blockedIds: [], revision: 0 } } = person;
  if (isDeepStrictEqual(blockedIds, publishedBlocks.blockedIds)) return;
  const revision = publishedBlocks.revision + 1;
  await people.updateOne({ _id: userId }, { $set: { publishedBlocks: { blockedIds, revision } } }, { session });
  await emit('blocks.changed', { id: userId, revision }, { userId, blockedIds });
}
