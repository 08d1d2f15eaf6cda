import type { EventHandler } from '@filmhold/service-kit/service';
import { storeBlocks } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { notifyManagersOfApplicants, readOffers } from '../../hiring/index.ts';
import { managedBy } from '../../postings/index.ts';

export const onBlocksChanged: EventHandler<Deps, 'blocks.changed'> = async (deps, event, transaction) => {
  const { session } = transaction;
  const { userId, blockedIds } = event.data;
  const changedIds = await storeBlocks(deps, transaction, {
    _id: userId,
    blockedIds,
    revision: event.subject.revision,
  });
  if (changedIds.length === 0) return;
  await notifyManagersOfApplicants(deps, transaction, changedIds, managedBy(userId));
  await notifyManagersOfApplicants(deps, transaction, [userId], { 'managers.userId': { $in: changedIds } });

  // The block may have been made on an offer's page. That page fetched again before the block arrived here, so it is
  // told once more.
  const offer = await readOffers(deps).findOne({ 'sender.userId': { $in: changedIds } }, { session });
  if (!offer) return;
  const { productionId } = offer;
  await transaction.emit(
    'booking.changed',
    { id: productionId, revision: 0 },
    { productionId, managerIds: [], userIds: [userId] },
  );
};
