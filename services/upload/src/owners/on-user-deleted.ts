import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { REMOVAL_TIMER } from '../removal/remove-unused-files.ts';

/** The timer removes the objects and then the records. A file that is still arriving is left to its own request. */
export const onUserDeleted: EventHandler<Deps, 'user.deleted'> = async (
  { files, wake },
  { data: { userId } },
  { session, afterCommit },
) => {
  const theirs = { ownerId: userId, status: { $ne: 'arriving' } } as const;
  await files.updateMany(theirs, { $set: { status: 'removing', name: '' } }, { session });
  afterCommit(() => wake(REMOVAL_TIMER));
};
