import * as pages from '@filmhold/contracts/production/pages';
import { Navigate, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';

/** Mails that have been sent link to `/profil/ansoegninger`, and the applications are listed among the jobs. */
export default function RedirectPage(): ReactNode {
  const { search, hash } = useLocation();
  return <Navigate to={pages.jobs + search + hash} replace />;
}
