import type { EventData } from '@filmhold/contracts/events';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Fact, Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { isBlockedFrom, loadManagersBlocks, type StoredProduction } from '../postings/index.ts';
import { applicationEventData, applicationsOf, type StoredApplication } from './application.ts';

export type Decision = Pick<EventData<'application.decided'>, 'status' | 'cause' | 'decidedBy' | 'message'>;

/** Makes the event that notifies the applicant. Pass `application` as it was before the decision. */
export function decisionEvent(
  production: StoredProduction,
  application: StoredApplication,
  decision: Decision,
): Fact<'application.decided'> {
  return {
    subject: { id: application._id, revision: production.revision },
    data: { ...applicationEventData(production, application), ...decision, wasHired: application.status === 'hired' },
  };
}

export function decisionChanges(
  before: StoredApplication,
  status: StoredApplication['status'],
  { message, decidedBy, cause }: Partial<Decision>,
): Pick<StoredApplication, 'status' | 'decision' | 'wasShortlisted' | 'unanswered'> {
  return {
    status,
    unanswered: cause === 'unanswered' || undefined,
    decision: message && decidedBy ? { message, byId: decidedBy.userId } : undefined,
    wasShortlisted: (status === 'declined' && before.status === 'shortlisted') || undefined,
  };
}

export function findWaiting(
  deps: Deps,
  { session }: Transaction,
  production: StoredProduction,
  roles: RoleId[],
): Promise<StoredApplication[]> {
  const filter = { productionId: production._id, role: { $in: roles }, status: { $in: waitingStatuses } };
  return applicationsOf(deps).find(filter, { session }).toArray();
}

/**
 * Declines and notifies every applicant who is waiting for one of the roles, and resolves to their number. The message
 * is left out for those with whom a block holds.
 */
export async function declineWaiting(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  roles: RoleId[],
  decision: Omit<Decision, 'status'>,
): Promise<number> {
  const { session } = transaction;
  const waiting = await findWaiting(deps, transaction, production, roles);
  const isBlocked = await loadManagersBlocks(deps, [production], session);
  const declines = waiting.map((application) => {
    const message = isBlockedFrom(production, application.userId, isBlocked) ? undefined : decision.message;
    return { application, decline: { ...decision, status: 'declined' as const, message } };
  });
  if (declines.length === 0) return 0;

  const writes = declines.map(({ application, decline }) => ({
    updateOne: {
      filter: { _id: application._id },
      update: { $set: { ...decisionChanges(application, decline.status, decline), unseenBy: [] } },
    },
  }));
  await applicationsOf(deps).bulkWrite(writes, { session });
  await transaction.emitAll(
    'application.decided',
    declines.map(({ application, decline }) => decisionEvent(production, application, decline)),
  );
  return declines.length;
}
