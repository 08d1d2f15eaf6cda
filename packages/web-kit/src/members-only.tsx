import * as pages from '@filmhold/contracts/auth/pages';
import { Banner } from '@filmhold/ui/banner.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { Fragment, type ReactNode } from 'react';
import { useCurrentUser } from './current-user.ts';
import { LoginBanner } from './login-banner.tsx';
import * as sharedQueryKeys from './query-keys.ts';
import { Link, useQueryClient } from './shared.ts';

interface Props {
  /** What a visitor is told. */
  warning: string;
  admins?: boolean;
  children: ReactNode;
}

export function MembersOnly({ warning, admins, children }: Props): ReactNode {
  const { status, user } = useCurrentUser();
  const queryClient = useQueryClient();
  if (status === 'loading') return <Loading />;
  if (status === 'unknown') {
    const retry = (): void => void queryClient.refetchQueries({ queryKey: sharedQueryKeys.currentUser });
    return <ErrorState title="Vi kan ikke se, om du er logget ind." onRetry={retry} />;
  }
  if (!user) return <LoginBanner>{warning}</LoginBanner>;
  if (admins && user.needsSecondFactor) {
    return (
      <Banner tone="warning">
        <p>
          Som administrator skal du først <Link to={pages.security}>slå totrinslogin til</Link>.
        </p>
      </Banner>
    );
  }
  if (admins && !user.admin) return <Banner tone="warning">Kun administratorer har adgang til denne side.</Banner>;
  // If another tab logs someone else in, nothing of the first user's stays on the page.
  return <Fragment key={user.id}>{children}</Fragment>;
}
