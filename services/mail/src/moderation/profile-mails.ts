import * as pages from '@filmhold/contracts/common/pages';
import * as productionPages from '@filmhold/contracts/production/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { queueMail } from '../store/queue-mail.ts';
import { queueForAdmins } from './queue-for-admins.ts';
import { DISMISSED } from './report-mails.ts';

const WRITE_TO_US = { label: 'Skriv til os', path: pages.contact };

// Anyone can report in any address's name, so these mails name neither the reporter's words nor the person.
export const mailProfileReported: EventHandler<Deps, 'profile.reported'> = async (
  deps,
  { type, data },
  transaction,
) => {
  await queueMail(deps, transaction, {
    kind: type,
    to: data.reporterEmail,
    letter: {
      subject: 'Vi har modtaget din anmeldelse af en profil',
      heading: 'Tak, fordi du siger til',
      body: ['Vi ser på profilen og skriver til dig, når vi har taget stilling.'],
      button: { label: 'Læs vores vilkår', path: pages.terms },
      footnote: 'Har du ikke anmeldt en profil, kan du se bort fra denne mail.',
    },
  });
  await queueForAdmins(deps, transaction, {
    kind: `${type}.admin`,
    dependsOn: [data.userId],
    letter: {
      subject: 'Ny anmeldelse af en profil',
      heading: 'En profil er anmeldt',
      body: ['Nogen har anmeldt en profilside og venter på, at du tager stilling.'],
      button: { label: 'Se anmeldelsen', path: productionPages.adminProfileReports },
    },
  });
};

export const mailProfileReportDecision: EventHandler<Deps, 'profile.report-decided'> = (
  deps,
  { type, data },
  transaction,
) =>
  queueMail(deps, transaction, {
    kind: type,
    to: data.reporterEmail,
    letter: {
      subject: 'Svar på din anmeldelse af en profil',
      heading: data.action === 'remove' ? 'Profilsiden er fjernet' : DISMISSED,
      body: ['Vi har set på din anmeldelse. Her er vores begrundelse:', { quote: data.reason }],
      button: WRITE_TO_US,
    },
  });

export const mailProfileRemoval: EventHandler<Deps, 'profile.removed'> = (deps, { type, data }, transaction) =>
  queueMail(deps, transaction, {
    kind: type,
    userId: data.userId,
    letter: {
      subject: 'Din profilside på Filmhold er fjernet',
      heading: 'Vi har fjernet din profilside',
      body: [
        'Du kan stadig logge ind, søge og blive hyret. Her er vores begrundelse:',
        { quote: data.reason },
        'Mener du, at vi tager fejl, så skriv til os, og vi ser på det igen.',
      ],
      button: WRITE_TO_US,
    },
  });
