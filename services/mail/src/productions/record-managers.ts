import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { colleagueStateId } from '../model/last-known-state.ts';
import { recordState, stateExpiry } from '../store/last-known-states.ts';

export const recordManagers: EventHandler<Deps, 'production.managers-changed'> = async (deps, event, transaction) => {
  const { productionId, managers, removedIds = [] } = event.data;
  for (const userId of [...managers.slice(1).map((colleague) => colleague.userId), ...removedIds]) {
    await recordState(deps, transaction, event, {
      _id: colleagueStateId(productionId, userId),
      userId,
      state: removedIds.includes(userId) ? 'removed' : 'joined',
      expiresAt: stateExpiry(deps),
    });
  }
};
