import { dayOf, formatDay } from '@filmhold/contracts/common/days';
import * as pages from '@filmhold/contracts/production/pages';
import { managersMail } from './managers-mail.ts';

export const mailAnswersOverdue = managersMail<'production.answers-overdue'>(
  ({ productionId, productionTitle, waiting }) => {
    const whoWaits = `${waiting} ${waiting === 1 ? 'ansøger' : 'ansøgere'} venter`;
    return {
      subject: `${whoWaits} på svar om ${productionTitle}`,
      heading: 'Nogen venter på dig',
      body: [
        `Fristen for „${productionTitle}“ udløb for en uge siden, og ${whoWaits} stadig på svar.`,
        'Et venligt nej er bedre end stilhed, og du kan svare alle på én gang.',
      ],
      button: { label: 'Giv svar', path: pages.applicants(productionId) },
    };
  },
  'reminders',
);

export const mailStillOpen = managersMail<'production.confirmation-requested'>(
  ({ productionTitle, closesAt, afterShoot }) => ({
    subject: `Søger du stadig folk til ${productionTitle}?`,
    heading: 'Mangler du stadig folk?',
    body: [
      `„${productionTitle}“ ${afterShoot ? 'har haft sin sidste optagedag' : 'har været slået op i 60 dage'}. Søger du stadig, så sig til, og opslaget bliver stående.`,
      `Hører vi ikke fra dig, lukker vi det den ${formatDay(dayOf(new Date(closesAt)))}.`,
    ],
    button: { label: 'Behold eller luk opslaget', path: pages.ownProductions },
  }),
);

export const mailLapsed = managersMail<'production.lapsed'>(({ productionTitle }) => ({
  subject: `Opslaget for ${productionTitle} er lukket`,
  heading: 'Vi har lukket dit opslag',
  body: [
    `Vi hørte ikke fra dig, så „${productionTitle}“ tager ikke imod flere ansøgninger.`,
    'Du kan stadig svare dem, der har søgt, og du kan genåbne opslaget, hvis du mangler folk.',
  ],
  button: { label: 'Se dine produktioner', path: pages.ownProductions },
}));
