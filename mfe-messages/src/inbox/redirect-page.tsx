import * as pages from '@filmhold/contracts/messaging/pages';
import { Navigate, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';

export default function RedirectPage(): ReactNode {
  return <Navigate to={pages.inbox + useLocation().search} replace />;
}
