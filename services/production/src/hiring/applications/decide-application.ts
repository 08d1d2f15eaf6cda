import type { Body } from '@filmhold/contracts/calls';
import type { Identity } from '@filmhold/contracts/common/identity';
import { waitingStatuses } from '@filmhold/contracts/production/labels';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Route } from '@filmhold/service-kit/route';
import { after } from '@filmhold/service-kit/time';
import { loadBlocks, type Person, personOf } from '../../accounts/index.ts';
import type { Deps } from '../../deps.ts';
import { ANSWER_WITHIN_MS, isBlockedFrom, saveProduction } from '../../postings/index.ts';
import { type Case, inApplicationsTurn } from '../access.ts';
import { assertStatusIs, decisionChanges, decisionEvent, seenBy } from '../decisions.ts';
import { takeAction } from '../life-cycle/take-action.ts';
import { emitRevised } from '../notify-pages.ts';
import { decline } from './decline.ts';
import { hireApplicants } from './hire-applicants.ts';

type Decide = 'PUT /api/applications/:id/status';

/** Puts an application on or off the shortlist, or undoes a hire or a decline. */
async function keepWaiting(
  deps: Deps,
  transaction: Transaction,
  { production: before, application }: Case,
  { status, decidedBy }: { status: 'received' | 'shortlisted'; decidedBy: Person },
): Promise<void> {
  const changed = { ...application, ...decisionChanges(application, status, {}) };
  const { production: settled } = await takeAction(deps, transaction, before, 'keepWaiting', [
    { before: application, changed },
  ]);
  if (waitingStatuses.includes(application.status)) return emitRevised(transaction, settled, application._id);

  // An applicant who is moved back to waiting needs a new answer, so the time to give one starts again.
  const answerBy = after(deps.now(), ANSWER_WITHIN_MS);
  const positions = settled.positions.map((each) => (each.role === application.role ? { ...each, answerBy } : each));
  const production = await saveProduction(deps, transaction, settled, { ...settled, positions });
  const { subject, data } = decisionEvent(production, application, {
    status: 'received',
    cause: 'decision',
    decidedBy,
  });
  return transaction.emit('application.decided', subject, data);
}

/** Resolves to whether the applicant gets the manager's message, if there is one for them. */
async function decide(
  deps: Deps,
  transaction: Transaction,
  user: Identity,
  found: Case,
  body: Body<Decide>,
): Promise<boolean> {
  const { production } = found;
  const { status } = body;
  if (status === 'hired') {
    return hireApplicants(deps, transaction, { user, production }, [{ application: found.application, wanted: body }]);
  }
  const message = (status === 'declined' && body.message) || undefined;
  if (found.application.status === status) return !message || message === found.application.decision?.message;

  assertStatusIs(found.application, body.expectedStatus);
  const [application, decidedBy] = [seenBy(user, found.application), personOf(user)];
  if (status !== 'declined') {
    await keepWaiting(deps, transaction, { production, application }, { status, decidedBy });
    return true;
  }
  await decline(deps, transaction, production, [application], { cause: 'decision', decidedBy, message });
  const { userId } = application;
  return !message || !isBlockedFrom(production, userId, await loadBlocks(deps, [userId], transaction.session));
}

export const decideApplication: Route<Deps, Decide> = (deps, incoming) =>
  inApplicationsTurn(deps, incoming, 'manager', async (transaction, found) => {
    const isSent = await decide(deps, transaction, incoming.user, found, incoming.body);
    return { message: `Ansøgningen er opdateret.${isSent ? '' : ' Din besked blev ikke sendt med.'}` };
  });
