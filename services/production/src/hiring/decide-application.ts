import { waitingStatuses } from '@filmhold/contracts/hiring';
import type { Identity } from '@filmhold/contracts/identity';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { canManage } from '../model/access.ts';
import { applicationNotFound, type StoredApplication } from '../model/application.ts';
import { ANSWER_WITHIN_MS } from '../model/due-times.ts';
import { personOf, productionEventData, type StoredProduction } from '../model/production.ts';
import { changeHiredCount } from '../store/change-hired-count.ts';
import { emitDecision, storedDecision } from '../store/decisions.ts';
import { loadProduction } from '../store/load-production.ts';

const SAVED = { message: 'Ansøgningen er opdateret.' };

async function loadToReview(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  _id: string,
): Promise<{ application: StoredApplication; production: StoredProduction }> {
  // Someone who applied before they became a colleague does not review themselves.
  const application = await deps.applications.findOne(
    { _id, userId: { $ne: user.id } },
    { session: transaction.session },
  );
  const production = application && (await loadProduction(deps, transaction, application.productionId));
  if (!production || !canManage(user, production)) throw applicationNotFound();
  return { application, production };
}

function emitRevised({ emit }: Transaction, production: StoredProduction, applicationId: string): Promise<void> {
  const { productionId, managerIds } = productionEventData(production);
  return emit(
    'application.revised',
    { id: applicationId, revision: production.revision },
    { applicationId, productionId, managerIds },
  );
}

export const decideApplication: Route<Deps, 'PUT /api/applications/:id/status'> = (
  deps,
  { user, params, body, commit },
) =>
  commit(async (transaction) => {
    const { status } = body;
    const { application, production: before } = await loadToReview(deps, transaction, user, params.id);
    if (application.status === status) return SAVED;
    if (application.status === 'withdrawn') throw conflict('withdrawn', 'Ansøgeren har trukket sig.');

    const wasWaiting = waitingStatuses.includes(application.status);
    const isWaiting = waitingStatuses.includes(status);
    const hiredDelta = Number(status === 'hired') - Number(application.status === 'hired');
    // An applicant who is moved back to waiting needs a new answer, so the time to give one starts again.
    const answerDeadline = isWaiting && !wasWaiting ? { answerBy: after(deps.now(), ANSWER_WITHIN_MS) } : {};
    const production = await changeHiredCount(deps, transaction, before, application.role, hiredDelta, answerDeadline);

    const decision = { decidedBy: personOf(user), message: isWaiting ? undefined : body.message || undefined };
    const unseenBy = application.unseenBy.filter((managerId) => managerId !== user.id);
    const decided = { ...application, status, decision: storedDecision(decision), unseenBy };
    await deps.applications.replaceOne({ _id: application._id }, decided, { session: transaction.session });

    if (wasWaiting && isWaiting) await emitRevised(transaction, production, application._id);
    else {
      const visibleStatus = status === 'shortlisted' ? 'received' : status;
      await emitDecision(deps, transaction, production, application, {
        status: visibleStatus,
        cause: 'decision',
        ...decision,
      });
    }
    return SAVED;
  });

export const writeNote: Route<Deps, 'PUT /api/applications/:id/note'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const { application, production } = await loadToReview(deps, transaction, user, params.id);
    const note = body.note ? { text: body.note, byId: user.id } : undefined;
    await deps.applications.replaceOne(
      { _id: application._id },
      { ...application, note },
      { session: transaction.session },
    );
    await emitRevised(transaction, production, application._id);
    return { message: 'Noten er gemt.' };
  });
