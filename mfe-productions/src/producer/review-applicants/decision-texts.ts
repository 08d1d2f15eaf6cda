import type { ApplicationStatus } from '@filmhold/contracts/production/labels';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { canBeWrittenTo, nameOf, type Position, positionName } from '../../model/staffing.ts';

export type Decision = 'hired' | 'declined' | 'unhired' | 'undeclined';

type Texts = Record<'title' | 'consequence' | 'submitLabel' | 'failed' | 'done', string>;

export function decisionTexts(decision: Decision, application: Application, position: Position): Texts {
  const [name, job] = [nameOf(application), positionName(position)];
  const told = application.unreachable ? 'Svaret bliver gemt på ansøgningen' : 'Vi sender en mail med det samme';
  const andIsTold = application.unreachable ? '' : ' og får besked';
  const afterDecline = application.offeredTerms
    ? 'Jeres tilbud gælder så ikke længere.'
    : 'Du kan stadig hyre vedkommende senere.';
  return {
    hired: {
      title: `Vil du hyre ${name} som ${job}?`,
      consequence: canBeWrittenTo(application) ? `${told} og åbner en samtale mellem jer.` : `${told}.`,
      submitLabel: 'Hyr og send besked',
      failed: `Kunne ikke hyre ${name}.`,
      done: `${name} er hyret${andIsTold}.`,
    },
    declined: {
      title: `Vil du give ${name} afslag?`,
      consequence: application.unreachable ? `${told}.` : `${told}. ${afterDecline}`,
      submitLabel: 'Send afslag',
      failed: `Kunne ikke sende afslaget til ${name}.`,
      done: `${name} får dit afslag.`,
    },
    unhired: {
      title: `Vil du fortryde hyringen af ${name}?`,
      consequence: `${told}, og pladsen som ${job} bliver ledig igen.`,
      submitLabel: 'Fortryd og send besked',
      failed: `Kunne ikke fortryde hyringen af ${name}.`,
      done: `${name} er ikke længere hyret${andIsTold}.`,
    },
    undeclined: {
      title: `Vil du fortryde afslaget til ${name}?`,
      consequence: 'Ansøgningen venter igen på svar. Afslaget kan allerede være læst, og vi sender ikke en ny mail.',
      submitLabel: 'Fortryd afslaget',
      failed: `Kunne ikke fortryde afslaget til ${name}.`,
      done: `${name} venter igen på svar.`,
    },
  }[decision];
}

/** Each of these texts follows the applicant's name. */
export const statusNews: Record<ApplicationStatus, string> = {
  received: 'venter på svar og er ikke favorit.',
  shortlisted: 'er blevet favorit.',
  hired: 'er blevet hyret.',
  declined: 'har fået afslag.',
  withdrawn: 'har meldt fra.',
};
