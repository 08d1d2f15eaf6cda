import type { Body } from '@filmhold/contracts/calls';
import { waitingStatuses } from '@filmhold/contracts/hiring';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import type { StoredApplication } from '../model/application.ts';
import { isBlockedFrom } from '../model/blocks.ts';
import { ANSWER_WITHIN_MS } from '../model/due-times.ts';
import { personOf } from '../model/production.ts';
import { isSuspended, loadBlocks } from '../store/barriers.ts';
import { changeHiredCount } from '../store/change-hired-count.ts';
import { decisionChanges, decisionEvent } from '../store/decisions.ts';
import { emitRevised } from '../store/notify-managers.ts';
import { loadToReview } from './review.ts';

type Decide = 'PUT /api/applications/:id/status';

/** Says so if the manager wrote a message that the applicant does not get. */
function confirm(written: string | undefined, sent: string | undefined): { message: string } {
  const unsent = written && written !== sent ? ' Din besked blev ikke sendt med.' : '';
  return { message: `Ansøgningen er opdateret.${unsent}` };
}

async function assertMayMove(
  deps: Deps,
  { session }: Transaction,
  application: StoredApplication,
  { status, expectedStatus }: Body<Decide>,
): Promise<void> {
  if (expectedStatus && expectedStatus !== application.status) {
    throw conflict('status_changed', 'Ansøgningen har skiftet status, siden du så den. Intet er ændret.');
  }
  if (application.status === 'withdrawn') throw conflict('withdrawn', 'Ansøgeren har trukket sig.');
  if (status === 'hired' && (await isSuspended(deps, session, application.userId))) {
    throw conflict('unreachable', 'Personen kan ikke kontaktes lige nu og kan derfor ikke hyres.');
  }
}

export const decideApplication: Route<Deps, Decide> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { session } = transaction;
    const { status } = body;
    const isWaiting = waitingStatuses.includes(status);
    const written = isWaiting ? undefined : body.message || undefined;
    const { application, production: before } = await loadToReview(deps, transaction, user, params.id);
    if (application.status === status) return confirm(written, application.decision?.message);
    await assertMayMove(deps, transaction, application, body);

    const wasWaiting = waitingStatuses.includes(application.status);
    const hiredDelta = Number(status === 'hired') - Number(application.status === 'hired');
    // An applicant who is moved back to waiting needs a new answer, so the time to give one starts again.
    const answerDeadline = isWaiting && !wasWaiting ? { answerBy: after(deps.now(), ANSWER_WITHIN_MS) } : {};
    const production = await changeHiredCount(deps, transaction, before, application.role, hiredDelta, answerDeadline);

    const isBlocked = await loadBlocks(deps, [application.userId], session);
    const message = isBlockedFrom(production, application.userId, isBlocked) ? undefined : written;
    const decision = { decidedBy: personOf(user), message };
    const unseenBy = application.unseenBy.filter((managerId) => managerId !== user.id);
    const decided = { ...application, ...decisionChanges(application, status, decision), unseenBy };
    await deps.applications.replaceOne({ _id: application._id }, decided, { session });

    if (wasWaiting && isWaiting) await emitRevised(transaction, production, application._id);
    else {
      const visibleStatus = status === 'shortlisted' ? 'received' : status;
      const told = { status: visibleStatus, cause: 'decision', ...decision } as const;
      const { subject, data } = decisionEvent(deps, production, application, told);
      await transaction.emit('application.decided', subject, data);
    }
    return confirm(written, message);
  });
