import { accountMail } from './account-mail.ts';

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
