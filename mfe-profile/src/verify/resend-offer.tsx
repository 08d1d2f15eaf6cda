import { Banner } from '@filmhold/ui/banner.tsx';
import { Button } from '@filmhold/ui/button.tsx';
import { errorText } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useRedirectTo } from '@filmhold/web-kit/login-link.tsx';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { FailureBanner } from '../shared/failure-banner.tsx';

export function ResendOffer({ email }: { email: string }): ReactNode {
  const redirectTo = useRedirectTo();
  const resend = useMutation({
    mutationFn: () => call('POST /api/resend-verification', { body: { email, redirectTo } }),
  });
  return (
    <>
      <Button variant="secondary" wide busy={resend.isPending} onClick={() => resend.mutate()}>
        Send nyt aktiveringslink
      </Button>
      {resend.isSuccess && <Banner tone="success">{resend.data.message}</Banner>}
      {resend.isError && (
        <FailureBanner>{errorText(resend.error, 'Der opstod en fejl ved gensendelse af link.')}</FailureBanner>
      )}
    </>
  );
}
