import type { Body } from '@filmhold/contracts/calls';
import type { Identity } from '@filmhold/contracts/common/identity';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  loadManaged,
  positionIn,
  productionEventData,
  saveProduction,
  type ScheduledJob,
  type StoredProduction,
  subjectOf,
} from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';
import { declineWaiting, findWaiting } from '../decisions.ts';

type DeclineTheRest = 'POST /api/production/:id/decline-waiting';

export async function declineWaitingAsManager(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  { user, body, cause }: { user: Identity; body: Body<DeclineTheRest>; cause: 'closed' | 'decision' },
): Promise<number> {
  const roles = (body.role ? [positionIn(production, body.role)] : production.positions).map(({ role }) => role);
  const { expectedStatuses } = body;
  if (expectedStatuses) {
    const waiting = await findWaiting(deps, transaction, production, roles);
    if (waiting.some(({ _id, status }) => expectedStatuses[_id] !== status)) {
      throw conflict('status_changed', 'Listen over dem, der venter, er ændret imens. Intet er ændret.');
    }
  }
  return declineWaiting(deps, transaction, production, roles, {
    cause,
    decidedBy: personOf(user),
    message: body.message || undefined,
  });
}

export const declineTheRest: Route<Deps, DeclineTheRest> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const before = await loadManaged(deps, transaction, user, params.id);
    // Saving the production unchanged gives it a new revision, which orders these decisions' events after earlier ones.
    const production = await saveProduction(deps, transaction, before, before);
    const declined = await declineWaitingAsManager(deps, transaction, production, { user, body, cause: 'decision' });
    return { declined, message: declined === 1 ? '1 ansøger har fået svar.' : `${declined} ansøgere har fået svar.` };
  });

/** A week after the deadline, reminds the managers of applicants who have had no answer. */
export const remindToAnswer: ScheduledJob = async (deps, { session, emit }, production) => {
  const waiting = await applicationsOf(deps).countDocuments(
    { productionId: production._id, status: { $in: waitingStatuses } },
    { session },
  );
  if (waiting > 0)
    await emit('production.answers-overdue', subjectOf(production), { ...productionEventData(production), waiting });
  return { remindedOf: production.deadline ?? undefined };
};

/** Two weeks after a position was filled or closed, declines the applicants who have still had no answer. */
export const declineUnanswered: ScheduledJob = async (deps, transaction, production) => {
  const overdue = production.positions.filter(({ answerBy }) => answerBy && answerBy <= deps.now());
  const roles = overdue.map(({ role }) => role);
  await declineWaiting(deps, transaction, production, roles, { cause: 'unanswered' });
  return {
    positions: production.positions.map((position) =>
      overdue.includes(position) ? { ...position, answerBy: null } : position,
    ),
  };
};
