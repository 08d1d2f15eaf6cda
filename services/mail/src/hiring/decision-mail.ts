import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { queueMail } from '../store/queue-mail.ts';
import { type Decision, declined, hired, hireUndone } from './decision-templates.ts';
import { recordApplicationState } from './record-application-state.ts';

function templateFor(status: Decision['status'], wasHired: boolean): ((decision: Decision) => MailContent) | undefined {
  if (status === 'hired') return hired;
  if (wasHired) return hireUndone;
  return status === 'declined' ? declined : undefined;
}

export const mailDecision: EventHandler<Deps, 'application.decided'> = async (deps, event, transaction) => {
  const decision = event.data;
  const { status, cause, applicant, decidedBy, managerIds } = decision;
  const before = await recordApplicationState(deps, transaction, event, cause === 'deleted' ? 'gone' : status);
  if (before === 'outdated') return;
  // The stored state counts too: the event that undid the hire may arrive after this one, and is then dropped as
  // outdated.
  const template = templateFor(status, decision.wasHired || before === 'hired');
  if (!template) return;
  await queueMail(deps, transaction, {
    kind: event.type,
    userId: applicant.userId,
    letter: template(decision),
    // A close declines everyone at once.
    bulk: template === declined || undefined,
    // Erasing the owner deletes the production, so the hire is then not worth a mail.
    dependsOn: status === 'hired' ? managerIds.slice(0, 1) : [],
    ifErased: decidedBy && {
      userId: decidedBy.userId,
      letter: template({ ...decision, message: undefined, outOfTouch: true }),
    },
  });
};
