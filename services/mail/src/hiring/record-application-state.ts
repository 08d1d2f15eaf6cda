import type { Event } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import type { LastKnownState } from '../model/last-known-state.ts';
import { recordState } from '../store/last-known-states.ts';

/** Far longer than an event can be delayed. */
const STATE_LIFETIME_MS = 180 * DAY;

/** As `recordState`. Also takes the application out of unsent batches, since it is answered or gone. */
export async function recordApplicationState(
  deps: Deps,
  transaction: Transaction,
  event: Event<'application.decided' | 'application.withdrawn'>,
  state: LastKnownState['state'],
): ReturnType<typeof recordState> {
  const { applicationId, applicant } = event.data;
  const expiresAt = after(deps.now(), STATE_LIFETIME_MS);
  const before = await recordState(deps, transaction, event, {
    _id: applicationId,
    userId: applicant.userId,
    state,
    expiresAt,
  });
  if (before === 'outdated') return before;
  await deps.applicationBatches.updateMany(
    { 'arrivals.applicationId': applicationId },
    { $pull: { arrivals: { applicationId } } },
    { session: transaction.session },
  );
  return before;
}
