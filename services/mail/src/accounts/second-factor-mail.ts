import * as pages from '@filmhold/contracts/auth/pages';
import { accountMail } from './account-mail.ts';

export const mailSecondFactorChanged = accountMail<'user.second-factor-changed'>(({ fname, enabled }) => {
  const heading = `Totrinslogin er slået ${enabled ? 'til' : 'fra'}`;
  return {
    subject: `${heading} på Filmhold`,
    heading,
    body: [
      `Hej ${fname}`,
      enabled
        ? 'Fra nu af skal du også bruge en engangskode fra din app, når du logger ind.'
        : 'Du logger nu ind med din kode alene, og dine reservekoder virker ikke længere.',
      'Har du ikke selv bedt om det, så nulstil din kode, og skriv til os med det samme.',
    ],
    button: { label: 'Se dine login', path: pages.security },
  };
});
