import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { Loading, Skeleton } from '@filmhold/ui/skeleton.tsx';
import { errorText, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { LoginLink } from '@filmhold/web-kit/login-link.tsx';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery, useQueryClient, useSearchParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { AccountPage } from '../shared/account-page.tsx';
import { ResendOffer } from './resend-offer.tsx';
import { Verified } from './verified.tsx';

export default function VerifyPage(): ReactNode {
  const [query] = useSearchParams();
  const email = query.get('email');
  const activationString = query.get('activationString');
  return (
    <AccountPage title="Bekræft email" clapperboard={{ line: 'Sidste tjek, før vi ruller.', scene: 'Bekræft' }}>
      {email && activationString ? (
        <Verification email={email} activationString={activationString} />
      ) : (
        <>
          <Banner tone="error">Ugyldige eller manglende parametre.</Banner>
          <BrokenLinkHelp />
        </>
      )}
    </AccountPage>
  );
}

function Verification(link: { email: string; activationString: string }): ReactNode {
  const queryClient = useQueryClient();
  const { data, error, isPending, refetch } = useQuery({
    queryKey: ['verification', link],
    async queryFn() {
      const reply = await call('GET /api/verificer-email', { query: link });
      // Someone who is logged in here has now proven the address.
      void queryClient.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
      return reply;
    },
    // A refetch on return from the mail app would take the resend offer's answer off the screen.
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });

  if (isPending) {
    return (
      <Loading label="Bekræfter din email…">
        <Skeleton shape="block" />
      </Loading>
    );
  }
  if (data) return <Verified email={link.email} message={data.message} signedUpFrom={data.redirectTo} />;

  function nextStep(): ReactNode {
    if (isRefusal(error) && error.expired) return <ResendOffer email={link.email} />;
    if (isRefusal(error, 400)) return <BrokenLinkHelp />;
    return (
      <Button variant="secondary" wide onClick={() => void refetch()}>
        Prøv igen
      </Button>
    );
  }
  return (
    <>
      <Banner tone="error">{errorText(error, 'Der opstod en fejl under verificeringen.')}</Banner>
      {nextStep()}
    </>
  );
}

function BrokenLinkHelp(): ReactNode {
  return (
    <p>
      Tjek, at hele linket fra mailen er kommet med. Du kan også få et nyt ved at{' '}
      <LoginLink>prøve at logge ind</LoginLink>.
    </p>
  );
}
