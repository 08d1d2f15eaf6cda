import type { EventData } from '@filmhold/contracts/events';
import { waitingStatuses } from '@filmhold/contracts/hiring';
import type { RoleId } from '@filmhold/contracts/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import { aboutApplication, type StoredApplication } from '../applications/application.ts';
import type { Deps } from '../deps.ts';
import { changeProduction } from '../productions/production-store.ts';
import type { StoredPosition, StoredProduction } from '../productions/production.ts';
import { calendarFor } from './calendar.ts';

export type Decision = Pick<EventData<'application.decided'>, 'status' | 'cause' | 'decidedBy' | 'message'>;

/** Saves the production with one more or one fewer hired, which may fill or free the position. */
export function countHire(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  role: RoleId,
  change: number,
  changes: Partial<StoredPosition> = {},
): Promise<StoredProduction> {
  const positions = production.positions.map((position) => {
    if (position.role !== role) return position;
    if (position.hired + change > position.count) {
      throw conflict('position_filled', 'Stillingen er besat. Sæt antallet op, eller fortryd en hyring først.');
    }
    return { ...position, hired: position.hired + change, ...changes };
  });
  return changeProduction(deps, transaction, production, { positions });
}

/** `application` is as it was before the decision. */
export function tellApplicant(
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
    { ...aboutApplication(production, application), ...decision, ...hire, wasHired: application.status === 'hired' },
  );
}

export function textOf({ message, decidedBy }: Pick<Decision, 'message' | 'decidedBy'>): StoredApplication['decision'] {
  return message && decidedBy ? { message, byId: decidedBy.userId } : undefined;
}

/** Declines, and tells, everyone who waits for one of the roles. Resolves to how many they were. */
export async function declineWaiting(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  roles: RoleId[],
  why: Omit<Decision, 'status'>,
): Promise<number> {
  const { session } = transaction;
  const filter = { productionId: production._id, role: { $in: roles }, status: { $in: waitingStatuses } };
  const waiting = await deps.applications.find(filter, { session }).toArray();
  await deps.applications.updateMany(
    filter,
    { $set: { status: 'declined', decision: textOf(why), unseenBy: [] } },
    { session },
  );
  for (const application of waiting) {
    await tellApplicant(deps, transaction, production, application, { status: 'declined', ...why });
  }
  return waiting.length;
}
