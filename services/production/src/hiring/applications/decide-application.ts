import type { Body } from '@filmhold/contracts/calls';
import { fullName, type Identity } from '@filmhold/contracts/common/identity';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import { sameTerms } from '@filmhold/contracts/production/terms';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import { conflict, Refusal } from '@filmhold/service-kit/refusal';
import type { Route } from '@filmhold/service-kit/route';
import { after } from '@filmhold/service-kit/time';
import { isSuspended, loadBlocks, personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import {
  ANSWER_WITHIN_MS,
  changeHiredCount,
  isBlockedFrom,
  loadManaged,
  type StoredProduction,
} from '../../postings/index.ts';
import { loadToReview } from '../access.ts';
import { applicationNotFound, applicationsOf, type Hire, isHire, type StoredApplication } from '../application.ts';
import { decisionChanges, decisionEvent } from '../decisions.ts';
import { emitRevised } from '../notify-pages.ts';
import { endOffers } from '../offers/end-offers.ts';
import { termsOfNewHire, withGiven } from '../terms/hire.ts';
import { proposeByHand } from '../terms/proposals.ts';
import { makeHire, saveHires } from '../terms/save-hires.ts';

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

/**
 * Hiring someone again on other terms makes a proposal. It is refused if the caller has not seen that a colleague hired
 * them first.
 */
async function hireAgain(
  deps: Deps,
  transaction: Transaction,
  review: Review,
  hire: Hire,
  body: Body<Decide>,
): Promise<void> {
  const { user, production } = review;
  const agreed = hire.terms;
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
  if (wasHired) await saveHires(deps, transaction, production, [decided]);
  else await applicationsOf(deps).replaceOne({ _id }, decided, { session: transaction.session });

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
    if (isHire(review.application)) await hireAgain(deps, transaction, review, review.application, body);
    return !written || written === review.application.decision?.message;
  }
  await assertMayMove(deps, transaction, review.application, body);

  const unseenBy = review.application.unseenBy.filter((managerId) => managerId !== user.id);
  const application = { ...review.application, unseenBy };
  const isBlocked = await loadBlocks(deps, [application.userId], transaction.session);
  const message = isBlockedFrom(production, application.userId, isBlocked) ? undefined : written;
  if (status === 'hired') {
    const hiring = { ...termsOfNewHire(production, application, body), decidedBy: personOf(user), message };
    await endOffers(deps, transaction, production, { role: application.role, userId: application.userId }, 'replaced');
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

export const hireSeveral: Route<Deps, 'POST /api/production/:id/hires'> = (deps, { user, params, body, commit }) =>
  commit(async (transaction) => {
    await loadManaged(deps, transaction, user, params.id);
    let unsent = '';
    for (const { applicationId, ...given } of body.hires) {
      const review = { user, ...(await loadToReview(deps, transaction, user, applicationId)) };
      if (review.production._id !== params.id) throw applicationNotFound();
      const decision = { ...given, status: 'hired', message: body.message } as const;
      const isSent = await applyDecision(deps, transaction, review, decision).catch((error: unknown) => {
        if (!(error instanceof Refusal) || error.status !== 409) throw error;
        throw conflict(error.code, `${fullName(review.application)}: ${error.message}`);
      });
      if (!isSent) unsent = ' Din besked blev ikke sendt med til alle.';
    }
    return { message: `${body.hires.length} er hyret og får besked.${unsent}` };
  });
