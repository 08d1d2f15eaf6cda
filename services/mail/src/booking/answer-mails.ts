import type { EventData } from '@filmhold/contracts/events';
import * as pages from '@filmhold/contracts/production/pages';
import { roleLabel } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { positionOn, quoteOf } from '../model/wording.ts';
import { queueForEach } from '../store/queue-mail.ts';

const SOMEONE = 'Modtageren';

const news = {
  accepted: { subject: 'Ja tak', heading: 'En mere på holdet', verb: 'har sagt ja til' },
  declined: { subject: 'Nej tak', heading: 'Du mangler stadig en', verb: 'har sagt nej til' },
  expired: { subject: 'Intet svar', heading: 'Tilbuddet er udløbet', verb: 'nåede ikke at svare på' },
  talk: { subject: 'Spørgsmål', heading: 'Nogen vil tale om tilbuddet', verb: 'har åbnet en samtale om' },
};

type About = Pick<EventData<'offer.answered'>, 'productionId' | 'productionTitle' | 'role' | 'managerIds'>;

interface Answer {
  answer: keyof typeof news;
  name: string;
  userId?: string;
  message?: string;
}

function letterOf(about: About, { answer, name, message }: Answer): MailContent {
  const { subject, heading, verb } = news[answer];
  return {
    subject: `${subject}: ${roleLabel(about.role)} på ${about.productionTitle}`,
    heading,
    body: [`${name} ${verb} tilbuddet som ${positionOn(about)}.`, ...quoteOf(name, message)],
    button: { label: 'Se holdet', path: pages.crew(about.productionId) },
  };
}

function tellManagers(deps: Deps, transaction: Transaction, about: About, answer: Answer): Promise<void> {
  const { userId } = answer;
  return queueForEach(deps, transaction, about.managerIds, {
    kind: `offer.${answer.answer}`,
    choice: 'offerAnswers',
    letter: letterOf(about, { ...answer, name: answer.name || SOMEONE }),
    managerOf: about.productionId,
    dependsOn: about.managerIds.slice(0, 1),
    ifErased: userId ? { userId, letter: letterOf(about, { answer: answer.answer, name: SOMEONE }) } : undefined,
  });
}

export const mailOfferAnswer: EventHandler<Deps, 'offer.answered'> = (deps, { data }, transaction) =>
  tellManagers(deps, transaction, data, data);

export const mailOfferDiscussed: EventHandler<Deps, 'offer.discussed'> = (deps, { data }, transaction) =>
  tellManagers(deps, transaction, data, { answer: 'talk', ...data.applicant, message: data.message });
