import { Navigate, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { INBOX_PATH } from '../shared/paths.ts';

export default function RedirectPage(): ReactNode {
  return <Navigate to={INBOX_PATH + useLocation().search} replace />;
}
