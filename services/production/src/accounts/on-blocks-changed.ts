import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { managedBy } from '../model/access.ts';
import { notifyManagersOfApplicants } from '../store/notify-managers.ts';

export const onBlocksChanged: EventHandler<Deps, 'blocks.changed'> = async (deps, event, transaction) => {
  const { session } = transaction;
  const { userId, blockedIds } = event.data;
  const { revision } = event.subject;
  const stored = await deps.blocks.findOne({ _id: userId }, { session });
  if (stored && stored.revision >= revision) return;
  await deps.blocks.replaceOne({ _id: userId }, { blockedIds, revision }, { session, upsert: true });

  const changedIds = [...new Set(blockedIds).symmetricDifference(new Set(stored?.blockedIds))];
  await notifyManagersOfApplicants(deps, transaction, changedIds, managedBy(userId));
  await notifyManagersOfApplicants(deps, transaction, [userId], { 'managers.userId': { $in: changedIds } });

  // The block may have been made on an offer's page, which was fetched again before it arrived here.
  const offer = await deps.offers.findOne({ 'sender.userId': { $in: changedIds } }, { session });
  if (!offer) return;
  const { productionId } = offer;
  await transaction.emit(
    'booking.changed',
    { id: productionId, revision: 0 },
    { productionId, managerIds: [], userIds: [userId] },
  );
};
