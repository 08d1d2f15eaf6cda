import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../../deps.ts';
import { isBlockedFrom, loadManagersBlocks, type StoredProduction } from '../../postings/index.ts';
import type { StoredApplication } from '../application.ts';
import { type Decision, decisionChanges, decisionEvent } from '../decisions.ts';
import { takeAction } from '../life-cycle/take-action.ts';

/** Declines and notifies these applicants. The message is left out for those with whom a block holds. */
export async function decline(
  deps: Deps,
  transaction: Transaction,
  before: StoredProduction,
  applications: StoredApplication[],
  decision: Omit<Decision, 'status'>,
): Promise<void> {
  if (applications.length === 0) return;
  const isBlocked = await loadManagersBlocks(deps, [before], transaction.session);
  function decisionFor({ userId }: StoredApplication): Decision {
    const message = isBlockedFrom(before, userId, isBlocked) ? undefined : decision.message;
    return { ...decision, status: 'declined', message };
  }
  const changes = applications.map((each) => ({
    before: each,
    changed: { ...each, ...decisionChanges(each, 'declined', decisionFor(each)) },
  }));
  const { production, endedOffers } = await takeAction(deps, transaction, before, 'decline', changes);

  const facts = applications.map((application) => {
    const { subject, data } = decisionEvent(production, application, decisionFor(application));
    const hadOffer = endedOffers.some(({ userId, role }) => userId === application.userId && role === application.role);
    return { subject, data: { ...data, hadOffer: hadOffer || undefined } };
  });
  await transaction.emitAll('application.decided', facts);
}
