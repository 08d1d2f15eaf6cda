import type { Body } from '@filmhold/contracts/calls';
import type { Identity } from '@filmhold/contracts/common/identity';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import { sameTerms } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict, type Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import type { StoredApplication } from '../model/application.ts';
import { isBlockedFrom } from '../model/blocks.ts';
import { ANSWER_WITHIN_MS } from '../model/due-times.ts';
import { agreedTerms, termsOfNewHire, withGiven } from '../model/hire.ts';
import { personOf, type StoredProduction } from '../model/production.ts';
import { isSuspended, loadBlocks } from '../store/barriers.ts';
import { changeHiredCount } from '../store/change-hired-count.ts';
import { decisionChanges, decisionEvent } from '../store/decisions.ts';
import { loadToReview } from '../store/load-to-review.ts';
import { makeHire } from '../store/make-hire.ts';
import { emitRevised } from '../store/notify-managers.ts';
import { proposeByHand } from '../store/proposals.ts';
import { saveHires } from '../store/save-hires.ts';

type Decide = 'PUT /api/applications/:id/status';

interface Review {
  user: Identity;
  production: StoredProduction;
  application: StoredApplication;
}

function statusChanged(): Refusal {
  return conflict('status_changed', 'Ansøgningen har skiftet status, siden du så den. Intet er ændret.');
}

async function assertMayMove(
  deps: Deps,
  { session }: Transaction,
  application: StoredApplication,
  { status, expectedStatus }: Body<Decide>,
): Promise<void> {
  if (expectedStatus && expectedStatus !== application.status) throw statusChanged();
  if (application.status === 'withdrawn') throw conflict('withdrawn', 'Ansøgeren har trukket sig.');
  if (status === 'hired' && (await isSuspended(deps, session, application.userId))) {
    throw conflict('unreachable', 'Personen kan ikke kontaktes lige nu og kan derfor ikke hyres.');
  }
}

/** Other terms for someone who is already hired are a proposal, unless a colleague's hire came first unseen. */
async function hireAgain(deps: Deps, transaction: Transaction, review: Review, body: Body<Decide>): Promise<void> {
  const { user, production, application: hire } = review;
  const agreed = agreedTerms(production, hire);
  const held = [agreed, hire.proposal?.terms ?? agreed];
  if (held.some((terms) => sameTerms(terms, withGiven(terms, body)))) return;
  if (body.expectedStatus && body.expectedStatus !== 'hired') throw statusChanged();
  await proposeByHand(deps, transaction, production, user, { hire, terms: withGiven(agreed, body) });
}

async function moveToOtherThanHired(
  deps: Deps,
  transaction: Transaction,
  { user, production: before, application }: Review,
  { status, message }: { status: Exclude<Body<Decide>['status'], 'hired'>; message: string | undefined },
): Promise<void> {
  const [wasWaiting, isWaiting] = [application.status, status].map((each) => waitingStatuses.includes(each));
  const wasHired = application.status === 'hired';
  // An applicant who is moved back to waiting needs a new answer, so the time to give one starts again.
  const answerDeadline = isWaiting && !wasWaiting ? { answerBy: after(deps.now(), ANSWER_WITHIN_MS) } : {};
  const { _id, role } = application;
  const production = await changeHiredCount(deps, transaction, before, role, wasHired ? -1 : 0, answerDeadline);

  const decision = { decidedBy: personOf(user), message };
  const decided = { ...application, ...decisionChanges(application, status, decision) };
  if (wasHired) await saveHires(deps, transaction, production, [{ ...decided, terms: agreedTerms(before, decided) }]);
  else await deps.applications.replaceOne({ _id }, decided, { session: transaction.session });

  if (wasWaiting && isWaiting) return emitRevised(transaction, production, _id);
  const told = { status: status === 'declined' ? status : 'received', cause: 'decision', ...decision } as const;
  const { subject, data } = decisionEvent(production, application, told);
  return transaction.emit('application.decided', subject, data);
}

/** Resolves to whether the applicant gets the manager's message, if there is one for them. */
export async function applyDecision(
  deps: Deps,
  transaction: Transaction,
  review: Review,
  body: Body<Decide>,
): Promise<boolean> {
  const { user, production } = review;
  const { status } = body;
  const written = (!waitingStatuses.includes(status) && body.message) || undefined;
  if (review.application.status === status) {
    if (status === 'hired') await hireAgain(deps, transaction, review, body);
    return !written || written === review.application.decision?.message;
  }
  await assertMayMove(deps, transaction, review.application, body);

  const unseenBy = review.application.unseenBy.filter((managerId) => managerId !== user.id);
  const application = { ...review.application, unseenBy };
  const isBlocked = await loadBlocks(deps, [application.userId], transaction.session);
  const message = isBlockedFrom(production, application.userId, isBlocked) ? undefined : written;
  if (status === 'hired') {
    const hiring = { ...termsOfNewHire(production, application, body), decidedBy: personOf(user), message };
    await makeHire(deps, transaction, production, application, hiring);
  } else await moveToOtherThanHired(deps, transaction, { ...review, application }, { status, message });
  return message === written;
}

export const decideApplication: Route<Deps, Decide> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    const review = { user, ...(await loadToReview(deps, transaction, user, params.id)) };
    const isSent = await applyDecision(deps, transaction, review, body);
    return { message: `Ansøgningen er opdateret.${isSent ? '' : ' Din besked blev ikke sendt med.'}` };
  });
