import { waitingStatuses } from '@filmhold/contracts/production/labels';
import { productionEventData, type ScheduledJob, subjectOf } from '../../postings/index.ts';
import { applicationsOf } from '../application.ts';
import { declineWaiting } from '../decisions.ts';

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
