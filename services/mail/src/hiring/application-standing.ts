import type { Event } from '@filmhold/contracts/events';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { advance, type Standing } from '../standing.ts';

/** Far longer than an event can be late. */
const REMEMBERED_MS = 180 * DAY;

/** As `advance`. An application that has been answered or is gone is no longer news to its managers either. */
export async function advanceApplication(
  deps: Deps,
  transaction: Transaction,
  event: Event<'application.decided' | 'application.withdrawn'>,
  state: Standing['state'],
): ReturnType<typeof advance> {
  const { applicationId, applicant } = event.data;
  const expiresAt = after(deps.now(), REMEMBERED_MS);
  const before = await advance(deps, transaction, event, {
    _id: applicationId,
    userId: applicant.userId,
    state,
    expiresAt,
  });
  if (before === 'outdated') return before;
  await deps.gatherings.updateMany(
    { 'arrivals.applicationId': applicationId },
    { $pull: { arrivals: { applicationId } } },
    { session: transaction.session },
  );
  return before;
}
