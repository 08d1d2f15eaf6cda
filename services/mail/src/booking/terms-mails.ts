import type { EventData } from '@filmhold/contracts/events';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { positionOn, quoteOf, termsUnder } from '../model/wording.ts';
import { queueForEach, queueMail } from '../store/queue-mail.ts';
import { voidableBy, voidMails } from '../store/void-mails.ts';

const SEE_JOBS = { label: 'Se dine job', path: pages.jobs };

function proposalLetter(proposal: EventData<'terms.proposed'>): MailContent {
  const { productionTitle, terms, proposedTerms, proposedBy, message } = proposal;
  return {
    subject: `Nye vilkår på ${productionTitle}: siger du ja?`,
    heading: 'Produktionen foreslår en ændring',
    body: [
      `Du er hyret som ${positionOn(proposal)}.`,
      termsUnder('Det har I aftalt:', terms),
      termsUnder('Det foreslår produktionen:', proposedTerms),
      ...quoteOf(proposedBy.name, message),
      'Det aftalte gælder, til du siger ja.',
    ],
    button: { label: 'Svar på forslaget', path: pages.jobs },
  };
}

export const mailProposal: EventHandler<Deps, 'terms.proposed'> = (deps, { type, data }, transaction) =>
  queueMail(deps, transaction, {
    kind: type,
    userId: data.applicant.userId,
    letter: proposalLetter(data),
    ...voidableBy(data.proposalId),
    dependsOn: data.managerIds.slice(0, 1),
    ifErased: { userId: data.proposedBy.userId, letter: proposalLetter({ ...data, message: undefined }) },
  });

type Settled = EventData<'terms.settled'>;

function takenBackLetter(settled: Settled): MailContent {
  return {
    subject: `Forslaget om nye vilkår på ${settled.productionTitle} er trukket tilbage`,
    heading: 'Det aftalte gælder stadig',
    body: [`Du er hyret som ${positionOn(settled)}.`, termsUnder('Det har I aftalt:', settled.terms)],
    button: SEE_JOBS,
  };
}

function answerLetter(settled: Settled): MailContent {
  const { productionId, productionTitle, role, applicant, outcome, terms } = settled;
  const word = outcome === 'accepted' ? 'Ja' : 'Nej';
  return {
    subject: `${word} til nye vilkår: ${roleLabel(role)} på ${productionTitle}`,
    heading: outcome === 'accepted' ? 'I er enige' : 'Det aftalte gælder stadig',
    body: [
      `${applicant.name} har sagt ${word.toLowerCase()} til de nye vilkår som ${positionOn(settled)}.`,
      termsUnder('Det gælder nu:', terms),
    ],
    button: { label: 'Se holdet', path: pages.crew(productionId) },
  };
}

export const mailSettledTerms: EventHandler<Deps, 'terms.settled'> = async (deps, event, transaction) => {
  const { type: kind, data } = event;
  const { userId } = data.applicant;
  const dependsOn = [userId, ...data.managerIds.slice(0, 1)];
  if (data.outcome === 'taken-back') {
    await voidMails(deps, transaction, data.proposalId, event.occurredAt);
    await queueMail(deps, transaction, { kind, userId, letter: takenBackLetter(data), dependsOn });
  } else {
    const mail = { kind, letter: answerLetter(data), managerOf: data.productionId, dependsOn };
    await queueForEach(deps, transaction, data.managerIds, mail);
  }
};
