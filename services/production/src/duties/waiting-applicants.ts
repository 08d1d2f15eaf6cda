import { waitingStatuses } from '@filmhold/contracts/hiring';
import { declineWaiting } from '../hiring/decide.ts';
import { about, subjectOf } from '../productions/production.ts';
import type { Duty } from './duty.ts';

/** A week after the deadline. */
export const remindOfWaiting: Duty = async ({ applications }, { session, emit }, production) => {
  const waiting = await applications.countDocuments(
    { productionId: production._id, status: { $in: waitingStatuses } },
    { session },
  );
  if (waiting > 0) await emit('production.answers-overdue', subjectOf(production), { ...about(production), waiting });
  return { remindedOf: production.deadline ?? undefined };
};

/** Two weeks after a position was filled or closed, Filmhold gives the answer that the producer has not. */
export const answerWaiting: Duty = async (deps, transaction, production) => {
  const overdue = production.positions.filter(({ answerBy }) => answerBy && answerBy <= deps.now());
  const roles = overdue.map(({ role }) => role);
  await declineWaiting(deps, transaction, production, roles, { cause: 'unanswered' });
  return {
    positions: production.positions.map((position) =>
      overdue.includes(position) ? { ...position, answerBy: null } : position,
    ),
  };
};
