import type { EventData } from '@filmhold/contracts/events';
import { waitingStatuses } from '@filmhold/contracts/hiring';
import type { RoleId } from '@filmhold/contracts/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { applicationEventData, type StoredApplication } from '../model/application.ts';
import { isBlockedFrom } from '../model/blocks.ts';
import type { StoredProduction } from '../model/production.ts';
import { calendarFor } from '../model/views/calendar.ts';
import { loadManagersBlocks } from './barriers.ts';

export type Decision = Pick<EventData<'application.decided'>, 'status' | 'cause' | 'decidedBy' | 'message'>;

/** Emits the event that notifies the applicant. Pass `application` as it was before the decision. */
export function emitDecision(
  deps: Deps,
  { emit }: Transaction,
  production: StoredProduction,
  application: StoredApplication,
  decision: Decision,
): Promise<void> {
  const hire = decision.status === 'hired' && {
    managers: production.managers,
    calendar: calendarFor(deps, production, application),
  };
  return emit(
    'application.decided',
    { id: application._id, revision: production.revision },
    {
      ...applicationEventData(production, application),
      ...decision,
      ...hire,
      wasHired: application.status === 'hired',
    },
  );
}

/** What a decision changes on an application. */
export function decisionChanges(
  before: StoredApplication,
  status: StoredApplication['status'],
  { message, decidedBy }: Pick<Decision, 'message' | 'decidedBy'>,
): Pick<StoredApplication, 'status' | 'decision' | 'wasShortlisted'> {
  return {
    status,
    decision: message && decidedBy ? { message, byId: decidedBy.userId } : undefined,
    wasShortlisted: (status === 'declined' && before.status === 'shortlisted') || undefined,
  };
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
  const filter = { productionId: production._id, role: { $in: roles }, status: { $in: waitingStatuses } };
  const waiting = await deps.applications.find(filter, { session }).toArray();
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
  await deps.applications.bulkWrite(writes, { session });
  for (const { application, decline } of declines)
    await emitDecision(deps, transaction, production, application, decline);
  return declines.length;
}
