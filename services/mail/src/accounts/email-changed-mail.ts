import * as pages from '@filmhold/contracts/common/pages';
import { accountMail } from './account-mail.ts';

// The old address may be in other hands by now, so it is not told the new one.
export const mailEmailChanged = accountMail<'user.email-changed'>(
  () => ({
    subject: 'Din email på Filmhold er ændret',
    heading: 'Din email er ændret',
    body: [
      'Din profil på Filmhold har fået en ny email. Fra nu af logger du ind med den, og vi skriver ikke længere til denne adresse.',
      'Har du ikke selv bedt om det, så skriv til os med det samme.',
    ],
    button: { label: 'Skriv til os', path: pages.contact },
  }),
  ({ previousEmail }) => previousEmail,
);
