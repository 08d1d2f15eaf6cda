import type { EventData } from '@filmhold/contracts/events';
import * as pages from '@filmhold/contracts/production/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { Block, MailContent } from '../model/mail-content.ts';
import { positionOn, quoteOf, termsUnder } from '../model/wording.ts';
import { queueMail } from '../store/queue-mail.ts';
import { recordApplicationState } from './record-application-state.ts';

/** `outOfTouch`: the applicant cannot write to whoever decided. */
export type Decision = EventData<'application.decided'> & { outOfTouch?: true };

const FIND_ANOTHER = { label: 'Se andre opslag', path: pages.productions };
const SEE_JOBS = { label: 'Se dine job', path: pages.jobs };

const whyDeclined: Record<Decision['cause'], string> = {
  decision: 'Valget faldt desværre ikke på dig denne gang.',
  closed: 'Stillingen er nu lukket, og det blev desværre ikke dig denne gang.',
  unanswered: 'Stillingen har været besat eller lukket i to uger, så du skal ikke gå og vente på svar længere.',
  deleted: 'Opslaget er taget ned, så stillingen bliver ikke besat gennem Filmhold.',
};

function greeting({ message, decidedBy }: Decision): Block[] {
  return quoteOf(decidedBy?.name ?? 'Produktionen', message);
}

function termsOf({ terms, proposedTerms }: Decision): Block[] {
  const proposal =
    proposedTerms && termsUnder('Produktionen foreslår i stedet dette, hvis du siger ja:', proposedTerms);
  return [terms && termsUnder('Dine vilkår:', terms), proposal].filter((block) => block !== undefined);
}

export function hired(decision: Decision): MailContent {
  const { productionTitle, calendar } = decision;
  return {
    subject: `Du er hyret til ${productionTitle}`,
    heading: 'Du er på holdet',
    body: [
      `Tillykke! Du er hyret som ${positionOn(decision)}.`,
      ...termsOf(decision),
      ...greeting(decision),
      ...(decision.outOfTouch ? [] : ['I har fået en samtale på Filmhold, hvor I kan aftale resten.']),
      ...(calendar ? ['Dagene er vedhæftet, så du kan lægge dem i din kalender.'] : []),
    ],
    button: SEE_JOBS,
    calendar,
  };
}

export function declined(decision: Decision): MailContent {
  // Someone who had an offer may never have applied.
  const { productionTitle, hadOffer } = decision;
  const news = hadOffer
    ? `Tilbuddet som ${positionOn(decision)} gælder ikke længere.`
    : `Du søgte stillingen som ${positionOn(decision)}.`;
  return {
    subject: hadOffer
      ? `Tilbuddet på ${productionTitle} gælder ikke længere`
      : `Svar på din ansøgning til ${productionTitle}`,
    heading: hadOffer ? 'Du behøver ikke holde dagene fri' : 'Tak for din ansøgning',
    body: [`${news} ${whyDeclined[decision.cause]}`, ...greeting(decision), 'Vi håber, at det næste hold bliver dit.'],
    button: FIND_ANOTHER,
  };
}

export function hireUndone(decision: Decision): MailContent {
  const stillApplies = decision.status === 'received';
  const news =
    decision.cause === 'deleted'
      ? `Du var hyret som ${positionOn(decision)}, men opslaget er taget ned. Spørg produktionen, om jeres aftale står ved magt.`
      : `Du er desværre ikke længere hyret som ${positionOn(decision)}.`;
  return {
    subject: `Ændring i din hyring til ${decision.productionTitle}`,
    heading: 'Planen er ændret',
    body: [
      news,
      ...greeting(decision),
      ...(stillApplies ? ['Din ansøgning gælder stadig, og du får besked, når der er nyt.'] : []),
    ],
    button: stillApplies ? SEE_JOBS : FIND_ANOTHER,
  };
}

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
