import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { LoginLink } from '@filmhold/web-kit/login-link.tsx';
import { type ReactNode, useState } from 'react';
import { AlreadyLoggedIn } from '../log-in/already-logged-in.tsx';
import { AccountPage } from '../shared/account-page.tsx';
import { AwaitVerification, type Credentials } from './await-verification.tsx';
import { SignUpForm } from './sign-up-form.tsx';

export default function SignUpPage(): ReactNode {
  const { user } = useCurrentUser();
  // Held in memory alone, so that this tab can log in once the address is verified.
  const [signedUp, setSignedUp] = useState<Credentials>();
  const outcome = signedUp ? (
    <AwaitVerification credentials={signedUp} />
  ) : (
    user && <AlreadyLoggedIn email={user.email} />
  );
  const footerLink = (
    <p>
      Har du allerede en profil? <LoginLink>Log ind</LoginLink>
    </p>
  );
  return (
    <AccountPage
      title="Opret profil"
      eyebrow="Gratis for alle"
      lead={!outcome && 'Søg stillinger, slå produktioner op, og skriv med holdet.'}
      clapperboard={{ line: 'Dit navn i næste rulletekst.', scene: 'Ny profil' }}
      footer={!outcome && footerLink}
    >
      {outcome ?? <SignUpForm onSignedUp={setSignedUp} />}
    </AccountPage>
  );
}
