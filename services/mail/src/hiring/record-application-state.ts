import type { Event } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import type { LastKnownState } from '../model/last-known-state.ts';
import { recordState, stateExpiry } from '../store/last-known-states.ts';

/** As `recordState`. Also takes the application out of unsent batches, since it is answered or gone. */
export async function recordApplicationState(
  deps: Deps,
  transaction: Transaction,
  event: Event<'application.decided' | 'application.withdrawn'>,
  state: LastKnownState['state'],
): ReturnType<typeof recordState> {
  const { applicationId, applicant } = event.data;
  const before = await recordState(deps, transaction, event, {
    _id: applicationId,
    userId: applicant.userId,
    state,
    expiresAt: stateExpiry(deps),
  });
  if (before === 'outdated') return before;
  await deps.applicationBatches.updateMany(
    { 'arrivals.applicationId': applicationId },
    { $pull: { arrivals: { applicationId } } },
    { session: transaction.session },
  );
  return before;
}
