import * as pages from '@filmhold/contracts/common/pages';
import * as productionPages from '@filmhold/contracts/production/pages';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import { managersMail } from '../productions/managers-mail.ts';
import { queueMail } from '../store/queue-mail.ts';
import { queueForAdmins } from './queue-for-admins.ts';

// Anyone can report in any address's name, so these mails hold nothing that the reporter typed.
export const mailReportReceived: EventHandler<Deps, 'report.submitted'> = async (
  deps,
  { type, data: { productionTitle, ownerId, reporterEmail } },
  transaction,
) => {
  await queueMail(deps, transaction, {
    kind: type,
    to: reporterEmail,
    letter: {
      subject: `Vi har modtaget din anmeldelse af ${productionTitle}`,
      heading: 'Tak, fordi du siger til',
      body: [`Vi ser på opslaget „${productionTitle}“ og skriver til dig, når vi har taget stilling.`],
      button: { label: 'Læs vores vilkår', path: pages.terms },
      footnote: 'Har du ikke anmeldt et opslag, kan du se bort fra denne mail.',
    },
  });

  const toAdmins = {
    kind: `${type}.admin`,
    dependsOn: [ownerId],
    letter: {
      subject: `Ny anmeldelse af ${productionTitle}`,
      heading: 'Et opslag er anmeldt',
      body: [`Nogen har anmeldt „${productionTitle}“ og venter på, at du tager stilling.`],
      button: { label: 'Se anmeldelsen', path: productionPages.adminReports },
    },
  };
  await queueForAdmins(deps, transaction, toAdmins);
};

/** This heading does not say that the page stays, since it may have been deleted or hidden for another reason. */
export const DISMISSED = 'Vi griber ikke ind';

const HEADINGS = { remove: 'Opslaget er fjernet', dismiss: DISMISSED };

export const mailReportDecision: EventHandler<Deps, 'report.decided'> = (
  deps,
  { type, data: { productionTitle, reporterEmail, action, reason, deletedByOwner } },
  transaction,
) =>
  queueMail(deps, transaction, {
    kind: type,
    to: reporterEmail,
    letter: {
      subject: `Svar på din anmeldelse af ${productionTitle}`,
      heading: deletedByOwner ? 'Opslaget er slettet' : HEADINGS[action],
      body: [
        ...(deletedByOwner
          ? [`„${productionTitle}“ blev slettet af sin ejer, før vi nåede at tage stilling.`]
          : [`Vi har set på „${productionTitle}“. Her er vores begrundelse:`, { quote: reason }]),
        'Tak, fordi du hjælper med at passe på Filmhold. Er du uenig, hører vi gerne fra dig.',
      ],
      button: { label: 'Skriv til os', path: pages.contact },
    },
  });

export const mailRemoval = managersMail<'production.removed'>(({ productionTitle, reason, unreported }) => ({
  subject: `Opslaget for ${productionTitle} er fjernet`,
  heading: 'Vi har fjernet dit opslag',
  body: [
    unreported
      ? `Vi har fjernet „${productionTitle}“. Her er vores begrundelse:`
      : `„${productionTitle}“ blev anmeldt, og efter at have set på det har vi fjernet det. Her er vores begrundelse:`,
    { quote: reason },
    'Mener du, at vi tager fejl, så skriv til os, og vi ser på det igen.',
  ],
  button: { label: 'Skriv til os', path: pages.contact },
}));
