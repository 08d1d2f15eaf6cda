import { Confirmation } from '@filmhold/ui/banner.tsx';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { errorText, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useCurrentUser, useLogIn } from '@filmhold/web-kit/current-user.ts';
import { allDrafts, APPLICATION_KEY } from '@filmhold/web-kit/draft-store.ts';
import { LoginLink, SignUpLink } from '@filmhold/web-kit/login-link.tsx';
import { useOnReturn } from '@filmhold/web-kit/on-return.ts';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useRef, useState } from 'react';
import { LoggedIn } from '../log-in/logged-in.tsx';
import { LOGIN_FAILED } from '../log-in/refusals.ts';
import { FailureBanner } from '../shared/failure-banner.tsx';
import { ResendOffer } from '../verify/resend-offer.tsx';

export interface Credentials {
  email: string;
  password: string;
}

const hasApplication = (email: string): boolean =>
  allDrafts().some(({ key, owner, signedUpAs = owner }) => signedUpAs === email && key.startsWith(APPLICATION_KEY));

/** The mail's link may open in another browser, with other cookies, so this tab logs in by itself, unless a reload has taken the password. */
export function AwaitVerification({ email, password }: { email: string; password: string | undefined }): ReactNode {
  const { user } = useCurrentUser();
  const logIn = useLogIn();
  const [isApplying, setIsApplying] = useState(() => hasApplication(email));
  useOnReturn(() => setIsApplying(hasApplication(email)));
  const trying = useRef(false);
  const attempt = useMutation({
    mutationFn: (_trigger: 'button' | 'return') => logIn({ email, password: password ?? '' }),
    onSettled: () => void (trying.current = false),
  });
  const { error, variables: trigger } = attempt;
  const loggedIn = attempt.isSuccess || user?.email === email;

  function tryLogIn(by: 'button' | 'return'): void {
    if (trying.current || loggedIn || !password) return;
    trying.current = true;
    attempt.mutate(by);
  }
  // After a 401 (the password was reset meanwhile), more automatic tries would use up the login rate limit.
  useOnReturn(() => isRefusal(error, 401) || tryLogIn('return'));

  if (loggedIn) return <LoggedIn />;
  return (
    <>
      <Confirmation>
        <p>Din profil er oprettet. Bekræft din email med det aktiveringslink, vi har sendt til</p>
        <p className="user-text">
          <strong>{email}</strong>
        </p>
      </Confirmation>
      <p>
        Kom tilbage hertil bagefter, så {password ? 'logger vi dig' : 'kan du logge'} ind. Kan du ikke finde mailen, så
        kig i uønsket post.
      </p>
      {isApplying && <p>Din ansøgning venter her i browseren i op til 30 dage og er ikke sendt endnu.</p>}
      {password ? (
        <Button wide busy={attempt.isPending} onClick={() => tryLogIn('button')}>
          Jeg har bekræftet min email
        </Button>
      ) : (
        <LoginLink email={email} className={buttonClass({ wide: true })}>
          Log ind
        </LoginLink>
      )}
      {error && trigger === 'button' && (
        <FailureBanner>
          {isRefusal(error, 'email_unverified')
            ? 'Din email er ikke bekræftet endnu. Åbn linket i mailen først.'
            : errorText(error, LOGIN_FAILED)}
        </FailureBanner>
      )}
      <ResendOffer email={email} />
      <p>
        Forkert email? <SignUpLink>Begynd forfra</SignUpLink>
      </p>
    </>
  );
}
