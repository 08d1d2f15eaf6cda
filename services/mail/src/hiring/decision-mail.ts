import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { Letter } from '../layout/letter.ts';
import { queueMail } from '../sending/queue-mail.ts';
import { advanceApplication } from './application-standing.ts';
import { type Decision, declined, hired, hireUndone } from './decision-letters.ts';

function letterFor(status: Decision['status'], wasHired: boolean): ((decision: Decision) => Letter) | undefined {
  if (status === 'hired') return hired;
  if (wasHired) return hireUndone;
  return status === 'declined' ? declined : undefined;
}

export const mailDecision: EventHandler<Deps, 'application.decided'> = async (deps, event, transaction) => {
  const decision = event.data;
  const { status, cause, applicant, decidedBy, managerIds } = decision;
  const before = await advanceApplication(deps, transaction, event, cause === 'deleted' ? 'gone' : status);
  if (before === 'outdated') return;
  // The event that undid the hire may still be on its way, and will then be too old to be mailed.
  const write = letterFor(status, decision.wasHired || before === 'hired');
  if (!write) return;
  await queueMail(deps, transaction, {
    kind: event.type,
    userId: applicant.userId,
    letter: write(decision),
    // A production goes with its owner, and then there is no crew to join.
    dependsOn: status === 'hired' ? managerIds.slice(0, 1) : [],
    ifErased: decidedBy && { userId: decidedBy.userId, letter: write({ ...decision, message: undefined }) },
  });
};
