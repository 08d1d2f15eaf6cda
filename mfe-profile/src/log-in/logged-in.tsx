import * as pages from '@filmhold/contracts/auth/pages';
import { Confirmation } from '@filmhold/ui/banner.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useRedirectTo } from '@filmhold/web-kit/login-link.tsx';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import { useDelayedAction } from '@filmhold/web-kit/use-delayed-action.ts';
import type { ReactNode } from 'react';

export function LoggedIn(): ReactNode {
  const navigate = useNavigate();
  const { user } = useCurrentUser();
  const target = useRedirectTo() ?? (user?.needsSecondFactor ? pages.security : '/');
  useDelayedAction(() => void navigate(target, { replace: true }));
  return <Confirmation>Du er nu logget ind. Vi sender dig videre om et øjeblik.</Confirmation>;
}
