import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { reserveDraftsFor } from '@filmhold/web-kit/draft-store.ts';
import { LoginLink } from '@filmhold/web-kit/login-link.tsx';
import { useLocation, useNavigate } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useState } from 'react';
import { AlreadyLoggedIn } from '../log-in/already-logged-in.tsx';
import { useLogOutHere } from '../log-in/use-log-out-here.tsx';
import { AccountPage } from '../shared/account-page.tsx';
import { AwaitVerification, type Credentials } from './await-verification.tsx';
import { SignUpForm } from './sign-up-form.tsx';

export default function SignUpPage(): ReactNode {
  const { user } = useCurrentUser();
  const [logOut, logoutFailure] = useLogOutHere();
  const navigate = useNavigate();
  const { search, state } = useLocation() as { search: string; state: { signedUpAs?: string } | null };
  // Held in memory alone, so that this tab can log in once the address is verified. The address outlives a reload.
  const [password, setPassword] = useState<string>();
  const email = state?.signedUpAs;

  function awaitVerification(credentials: Credentials): void {
    reserveDraftsFor(credentials.email);
    setPassword(credentials.password);
    void navigate({ search }, { replace: true, state: { signedUpAs: credentials.email } });
  }

  const outcome = email ? (
    <AwaitVerification email={email} password={password} />
  ) : (
    user && <AlreadyLoggedIn email={user.email} onLogOut={logOut} />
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
      {!outcome && logoutFailure}
      {outcome ?? <SignUpForm onSignedUp={awaitVerification} />}
    </AccountPage>
  );
}
