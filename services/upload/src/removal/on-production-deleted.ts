import type { Event } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { after, SECOND } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { REMOVAL_TIMER } from './remove-unused-files.ts';

/** Longer than the production service needs between attaching a file and saving its reference to it. */
const ATTACH_GRACE_MS = 15 * SECOND;

/** Only marks the picture as unused: another production may show it, so the timer checks before removing it. */
export async function onProductionDeleted(
  { files, now, wake }: Deps,
  { data: { imageId } }: Event<'production.deleted'>,
  { session, afterCommit }: Transaction,
): Promise<void> {
  const file = imageId && (await files.findOne({ _id: imageId, kind: 'image', status: 'stored' }, { session }));
  if (!file) return;
  const checkAt = file.attached && file.attached.times > 1 ? after(file.attached.at, ATTACH_GRACE_MS) : now();
  await files.updateOne({ _id: file._id }, { $set: { unused: true, checkAt } }, { session });
  afterCommit(() => wake(REMOVAL_TIMER));
}
