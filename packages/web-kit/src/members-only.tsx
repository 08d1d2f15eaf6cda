import { sharedQueryKeys } from '@filmhold/contracts/browser';
import { pages } from '@filmhold/contracts/pages';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
import { Fragment, type ReactNode } from 'react';
import { useCurrentUser } from './current-user.ts';
import { LoginNotice } from './login-notice.tsx';
import { useQueryClient } from './shared.ts';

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
  if (!user) return <LoginNotice>{warning}</LoginNotice>;
  if (admins && user.needsSecondFactor) {
    return (
      <Notice tone="warning">
        <p>
          Som administrator skal du først <Link to={pages.security}>slå totrinslogin til</Link>.
        </p>
      </Notice>
    );
  }
  if (admins && !user.admin) return <Notice tone="warning">Kun administratorer har adgang til denne side.</Notice>;
  // If another tab logs someone else in, nothing of the first user's stays on the page.
  return <Fragment key={user.id}>{children}</Fragment>;
}
