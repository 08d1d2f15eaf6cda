import { accountMail } from './account-mail.ts';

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
