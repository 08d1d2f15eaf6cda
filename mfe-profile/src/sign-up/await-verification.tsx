import { Button } from '@filmhold/ui/button.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { errorText, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useCurrentUser, useLogIn } from '@filmhold/web-kit/current-user.ts';
import { useOnReturn } from '@filmhold/web-kit/on-return.ts';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import { type ReactNode, useRef } from 'react';
import { LoggedIn } from '../log-in/logged-in.tsx';
import { isUnverified, LOGIN_FAILED } from '../log-in/refusals.ts';
import { FailureNotice } from '../shared/failure-notice.tsx';
import { ResendOffer } from '../verify/resend-offer.tsx';

export interface Credentials {
  email: string;
  password: string;
}

/** The mail's link may open in another browser, with other cookies, so this tab logs in by itself. */
export function AwaitVerification({ credentials }: { credentials: Credentials }): ReactNode {
  const { user } = useCurrentUser();
  const logIn = useLogIn();
  const trying = useRef(false);
  const attempt = useMutation({
    mutationFn: (_trigger: 'button' | 'return') => logIn(credentials),
    onSettled: () => void (trying.current = false),
  });
  const { error, variables: trigger } = attempt;
  const loggedIn = attempt.isSuccess || user?.email === credentials.email;

  function tryLogIn(by: 'button' | 'return'): void {
    if (trying.current || loggedIn) return;
    trying.current = true;
    attempt.mutate(by);
  }
  // After a 401 (the password was reset meanwhile), more automatic tries would use up the login rate limit.
  useOnReturn(() => isRefusal(error, 401) || tryLogIn('return'));

  if (loggedIn) return <LoggedIn />;
  return (
    <>
      <Notice tone="success" focus>
        <p>Din profil er oprettet. Bekræft din email med det aktiveringslink, vi har sendt til</p>
        <p className="user-text">
          <strong>{credentials.email}</strong>
        </p>
      </Notice>
      <p>Kom tilbage hertil bagefter, så logger vi dig ind. Kan du ikke finde mailen, så kig i uønsket post.</p>
      <Button wide busy={attempt.isPending} onClick={() => tryLogIn('button')}>
        Jeg har bekræftet min email
      </Button>
      {error && trigger === 'button' && (
        <FailureNotice>
          {isUnverified(error)
            ? 'Din email er ikke bekræftet endnu. Åbn linket i mailen først.'
            : errorText(error, LOGIN_FAILED)}
        </FailureNotice>
      )}
      <ResendOffer email={credentials.email} />
    </>
  );
}
