import type { EventData } from '@filmhold/contracts/events';
import { waitingStatuses } from '@filmhold/contracts/hiring';
import type { RoleId } from '@filmhold/contracts/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { applicationEventData, type StoredApplication } from '../model/application.ts';
import type { StoredProduction } from '../model/production.ts';
import { calendarFor } from '../model/views/calendar.ts';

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

export function storedDecision({
  message,
  decidedBy,
}: Pick<Decision, 'message' | 'decidedBy'>): StoredApplication['decision'] {
  return message && decidedBy ? { message, byId: decidedBy.userId } : undefined;
}

/** Declines and notifies every applicant who is waiting for one of the roles. Resolves to their number. */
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
  await deps.applications.updateMany(
    filter,
    { $set: { status: 'declined', decision: storedDecision(decision), unseenBy: [] } },
    { session },
  );
  for (const application of waiting) {
    await emitDecision(deps, transaction, production, application, { status: 'declined', ...decision });
  }
  return waiting.length;
}
