import * as authPages from '@filmhold/contracts/auth/pages';
import { fullName } from '@filmhold/contracts/common/identity';
import * as pages from '@filmhold/contracts/common/pages';
import type { EventData } from '@filmhold/contracts/events';
import type { EventHandler } from '@filmhold/service-kit/service';
import type { Deps } from '../deps.ts';
import type { MailContent } from '../model/mail-content.ts';
import { queueMail } from '../store/queue-mail.ts';
import { type AccountEventType, upsertRecipient } from './upsert-recipient.ts';

/** Mails the address in the event and not the stored one, because earlier events may not have arrived yet. */
export function accountMail<Type extends AccountEventType>(
  template: (data: EventData<Type>) => MailContent,
  addressIn: (data: EventData<Type>) => string = ({ email }) => email,
): EventHandler<Deps, Type> {
  return async (deps, event, transaction) => {
    await upsertRecipient(deps, event, transaction);
    const { type: kind, data } = event;
    await queueMail(deps, transaction, { kind, userId: data.userId, to: addressIn(data), letter: template(data) });
  };
}

// Anyone can sign up with any address, so this mail holds nothing that they typed as a name.
export const mailVerificationLink = accountMail<'user.verification-requested'>(
  ({ email, sealedToken, redirectTo }) => ({
    subject: 'Bekræft din email på Filmhold',
    heading: 'Velkommen på holdet',
    body: ['Bekræft din email, så kan du søge stillinger og finde folk til dine egne produktioner.'],
    button: {
      label: 'Bekræft din email',
      path: '/profil/verificer-email',
      query: { email, activationString: { sealed: sealedToken }, redirectTo },
    },
    footnote: 'Linket virker i 24 timer.',
    postscript: {
      title: 'Var det ikke dig?',
      path: '/profil/nulstil-kodeord',
      facts: ['Så lad være med at bekræfte. Vælg en ny kode her, så er profilen din, og den andens kode virker ikke.'],
    },
  }),
);

export const mailResetLink = accountMail<'user.password-reset-requested'>(({ email, sealedToken, redirectTo }) => ({
  subject: 'Vælg en ny kode til Filmhold',
  heading: 'Vælg en ny kode',
  body: ['Vi har fået besked om, at du vil nulstille koden til din profil.'],
  button: {
    label: 'Vælg en ny kode',
    path: '/profil/ny-kode',
    query: { email, token: { sealed: sealedToken }, redirectTo },
  },
  footnote: 'Linket virker i en time og kan bruges én gang. Har du ikke bedt om det, skal du ikke gøre noget.',
}));

export const mailPasswordChanged = accountMail<'user.password-changed'>(({ fname }) => ({
  subject: 'Din kode til Filmhold er ændret',
  heading: 'Din kode er ændret',
  body: [
    `Hej ${fname}`,
    'Koden til din profil er blevet ændret, og du er logget ud på dine andre enheder. Havde du et kalenderlink, skal du lave et nyt under Mine job.',
    'Var det ikke dig, så nulstil koden med det samme.',
  ],
  button: { label: 'Nulstil din kode', path: '/profil/nulstil-kodeord' },
}));

export const mailRenamed = accountMail<'user.renamed'>((account) => ({
  subject: 'Dit navn på Filmhold er rettet',
  heading: 'Vi har rettet dit navn',
  body: [
    `Du står nu som ${fullName(account)} på Filmhold. Her er vores begrundelse:`,
    { quote: account.reason },
    'Er navnet forkert, så skriv til os, og vi ser på det igen.',
  ],
  button: { label: 'Skriv til os', path: pages.contact },
}));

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
    button: { label: 'Se dine login', path: authPages.security },
  };
});
