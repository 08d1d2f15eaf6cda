import * as pages from '@filmhold/contracts/common/pages';
import * as productionPages from '@filmhold/contracts/production/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { Block, MailContent } from '../model/mail-content.ts';
import { recordState } from '../store/last-known-states.ts';
import { queueMail } from '../store/queue-mail.ts';

function because(reason: string): Block[] {
  return reason ? ['Her er vores begrundelse:', { quote: reason }] : [];
}

const templates = {
  suspended: (reason: string): MailContent => ({
    subject: 'Din profil på Filmhold er suspenderet',
    heading: 'Din profil er suspenderet',
    body: [
      'Du kan ikke logge ind, og dine opslag er skjult. Intet er slettet.',
      ...because(reason),
      'Mener du, at vi tager fejl, så skriv til os, og vi ser på det igen.',
    ],
    button: { label: 'Skriv til os', path: pages.contact },
  }),
  restored: (reason: string): MailContent => ({
    subject: 'Din profil på Filmhold er åben igen',
    heading: 'Velkommen tilbage',
    body: ['Du kan logge ind igen, og dine opslag er synlige.', ...because(reason)],
    button: { label: 'Se opslagene', path: productionPages.productions },
  }),
};

export const mailSuspension: EventHandler<Deps, 'user.suspension-changed'> = async (deps, event, transaction) => {
  const { userId, suspended, reason } = event.data;
  const state = suspended ? 'suspended' : 'restored';
  if ((await recordState(deps, transaction, event, { _id: userId, userId, state })) === 'outdated') return;
  await queueMail(deps, transaction, { kind: event.type, userId, letter: templates[state](reason) });
};
