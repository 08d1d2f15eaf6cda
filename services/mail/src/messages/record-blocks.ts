import { isErased } from '@filmhold/service-kit/erasure/tombstones';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';

export const recordBlocks: EventHandler<Deps, 'blocks.changed'> = async (
  { db, blockLists },
  { subject: { revision }, data },
  { session },
) => {
  const known = await blockLists.findOne({ _id: data.userId }, { session });
  if ((known && known.revision >= revision) || (await isErased(db, data.userId, session))) return;
  const blockedIds: string[] = [];
  for (const id of data.blockedIds) {
    if (known?.blockedIds.includes(id) || !(await isErased(db, id, session))) blockedIds.push(id);
  }
  await blockLists.replaceOne({ _id: data.userId }, { blockedIds, revision }, { upsert: true, session });
};
