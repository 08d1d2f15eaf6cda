import type { Deps } from '../deps.ts';
import { publishBlocks } from '../store/publish-blocks.ts';

/** Release 0.1.0 publishes no blocks. This finds those that it stored or lifted, before an upgrade or during one. */
export async function publishStoredBlocks(deps: Deps): Promise<void> {
  const anyId = { $gt: '' };
  const userIds = await deps.people.distinct('_id', {
    $or: [{ blockedIds: anyId }, { 'publishedBlocks.blockedIds': anyId }],
    $expr: { $ne: ['$blockedIds', '$publishedBlocks.blockedIds'] },
  });
  for (const userId of userIds) await deps.transact((transaction) => publishBlocks(deps, transaction, userId));
}
