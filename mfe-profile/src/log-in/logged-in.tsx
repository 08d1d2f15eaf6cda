import { Notice } from '@filmhold/ui/notice.tsx';
import { useRedirectTo } from '@filmhold/web-kit/login-link.tsx';
import { useNavigate } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { useDelayedAction } from '../shared/use-delayed-action.ts';

export function LoggedIn(): ReactNode {
  const navigate = useNavigate();
  const target = useRedirectTo() ?? '/';
  useDelayedAction(() => void navigate(target, { replace: true }));
  return (
    <Notice tone="success" focus>
      Du er nu logget ind. Vi sender dig videre om et øjeblik.
    </Notice>
  );
}
