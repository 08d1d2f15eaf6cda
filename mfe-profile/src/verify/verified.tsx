import { Banner } from '@filmhold/ui/banner.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useRedirectTo } from '@filmhold/web-kit/login-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { leadsToApplication } from '../shared/leads-to-application.ts';

interface Props {
  email: string;
  message: string;
  /** The page that the sign-up began on, for a link that names none. */
  signedUpFrom: string | undefined;
}

export function Verified({ email, message, signedUpFrom }: Props): ReactNode {
  const redirectTo = useRedirectTo() ?? signedUpFrom;
  const search = redirectTo && `?${new URLSearchParams({ redirectTo }).toString()}`;
  if (useCurrentUser().user?.email === email) {
    return (
      <>
        <Banner tone="success">Din email er bekræftet.</Banner>
        <ButtonLink to={redirectTo ?? '/'} wide>
          Fortsæt
        </ButtonLink>
      </>
    );
  }
  return (
    <>
      <Banner tone="success">{message}</Banner>
      {leadsToApplication(redirectTo) && (
        <p>
          Din ansøgning er ikke sendt endnu. En kladde gemmes i op til 30 dage i den browser eller app, hvor du skrev
          den.
        </p>
      )}
      <ButtonLink to={{ pathname: '/profil/logind', search }} state={{ email }} wide>
        Log ind
      </ButtonLink>
      {/* The way back is left out here, since a stranger may have chosen it. */}
      <p>
        <strong>Var det ikke dig?</strong> Har en anden oprettet profilen med din email, kender de koden.{' '}
        <Link to="/profil/nulstil-kodeord" state={{ email }}>
          Vælg en ny kode
        </Link>
        , så er det kun dig, der kan logge ind.
      </p>
    </>
  );
}
