import { Banner } from '@filmhold/ui/banner.tsx';
import type { ReactNode } from 'react';
import { errorText } from './api-error.ts';
import { call } from './api.ts';
import { useCurrentUser } from './current-user.ts';
import { useLocation, useMutation } from './shared.ts';

/** Offers a new link to someone whose address is not proven, and shows nothing to others. `children` says what waits. */
export function ProveAddress({ children }: { children: string }): ReactNode {
  const { user } = useCurrentUser();
  const { pathname, search } = useLocation();
  const { mutate, isPending, isSuccess, error } = useMutation({
    mutationFn: (email: string) =>
      call('POST /api/resend-verification', { body: { email, redirectTo: pathname + search } }),
  });
  if (!user?.unproven) return null;
  return (
    <Banner
      tone="warning"
      action={{ label: 'Send mig et nyt link', busy: isPending, onClick: () => mutate(user.email) }}
    >
      <p>{children} Vi skal først være sikre på, at emailen er din.</p>
      <p aria-live="polite" className="user-text">
        {isSuccess && `Vi har sendt et link til ${user.email}. Åbn det, og log ind dér, hvis du bliver bedt om det.`}
        {error && errorText(error, 'Der opstod en fejl ved gensendelse af link.')}
      </p>
    </Banner>
  );
}
