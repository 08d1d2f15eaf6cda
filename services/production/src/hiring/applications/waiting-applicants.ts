import type { Body } from '@filmhold/contracts/calls';
import type { Identity } from '@filmhold/contracts/common/identity';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after } from '@filmhold/service-kit/time';
import { personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  ANSWER_WITHIN_MS,
  inManagersTurn,
  positionIn,
  productionEventData,
  type ScheduledJob,
  type StoredPosition,
  type StoredProduction,
  subjectOf,
} from '../../postings/index.ts';
import { applicationsOf, type StoredApplication } from '../application.ts';
import { offersOf, openAt } from '../offer.ts';
import { decline } from './decline.ts';

type DeclineTheRest = 'POST /api/production/:id/decline-waiting';

/** An answered application is news to no one, so these come marked as seen. */
function findWaiting(
  deps: Deps,
  { session }: Transaction,
  productionId: string,
  roles: RoleId[],
): Promise<StoredApplication[]> {
  return applicationsOf(deps)
    .find({ productionId, role: { $in: roles }, status: { $in: waitingStatuses } }, { session })
    .map((application) => ({ ...application, unseenBy: [] }))
    .toArray();
}

/** Resolves to the number that it declined. */
export async function declineWaitingAsManager(
  deps: Deps,
  transaction: Transaction,
  production: StoredProduction,
  { user, body, cause }: { user: Identity; body: Body<DeclineTheRest>; cause: 'closed' | 'decision' },
): Promise<number> {
  const roles = (body.role ? [positionIn(production, body.role)] : production.positions).map(({ role }) => role);
  const { expectedStatuses } = body;
  const waiting = await findWaiting(deps, transaction, production._id, roles);
  if (expectedStatuses && waiting.some(({ _id, status }) => expectedStatuses[_id] !== status)) {
    throw conflict('status_changed', 'Listen over dem, der venter, er ændret imens. Intet er ændret.');
  }
  await decline(deps, transaction, production, waiting, {
    cause,
    decidedBy: personOf(user),
    message: body.message || undefined,
  });
  return waiting.length;
}

export const describeAnswered = (count: number): string =>
  `${count} ${count === 1 ? 'ansøger' : 'ansøgere'} har fået svar.`;

export const declineTheRest: Route<Deps, DeclineTheRest> = (deps, incoming) =>
  inManagersTurn(deps, incoming, async (transaction, production) => {
    const { user, body } = incoming;
    const declined = await declineWaitingAsManager(deps, transaction, production, { user, body, cause: 'decision' });
    return { declined, message: describeAnswered(declined) };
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
  const waiting = await findWaiting(deps, transaction, production._id, roles);

  // Someone who has an open offer has been answered for now, so their position is looked at again later.
  const offers = await offersOf(deps)
    .find({ productionId: production._id, ...openAt(deps.now()) }, { session: transaction.session })
    .toArray();
  const hasOffer = ({ userId, role }: StoredApplication): boolean =>
    offers.some((offer) => offer.userId === userId && offer.role === role);
  const { offered = [], unanswered = [] } = Object.groupBy(waiting, (each) =>
    hasOffer(each) ? 'offered' : 'unanswered',
  );
  await decline(deps, transaction, production, unanswered, { cause: 'unanswered' });
  const nextTime = ({ role }: StoredPosition): Date | null =>
    offered.some((each) => each.role === role) ? after(deps.now(), ANSWER_WITHIN_MS) : null;
  return {
    positions: production.positions.map((position) =>
      overdue.includes(position) ? { ...position, answerBy: nextTime(position) } : position,
    ),
  };
};
