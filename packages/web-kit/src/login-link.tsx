import { safeRedirect } from '@filmhold/contracts/auth/safe-redirect';
import type { ComponentProps, ReactNode } from 'react';
import { Link, useLocation } from './shared.ts';

const ACCOUNT_PAGE = /^\/profil\/(logind|opret|nulstil-kodeord|ny-kode|verificer-email)\/?$/;

/** Where a login leads back to: this page or, on the way through the account pages, their safe `redirectTo`. */
export function useRedirectTo(): string | undefined {
  const { pathname, search, hash } = useLocation();
  const target = ACCOUNT_PAGE.test(pathname) ? new URLSearchParams(search).get('redirectTo') : pathname + search + hash;
  return target === '/' ? undefined : safeRedirect(target);
}

/** An account page's path, with the way back. */
export function useAccountPath(path: string): string {
  const redirectTo = useRedirectTo();
  return redirectTo ? `${path}?${new URLSearchParams({ redirectTo }).toString()}` : path;
}

type LinkProps = Omit<ComponentProps<typeof Link>, 'to'>;

export function LoginLink(props: LinkProps): ReactNode {
  return <Link {...props} to={useAccountPath('/profil/logind')} />;
}

export function SignUpLink(props: LinkProps): ReactNode {
  return <Link {...props} to={useAccountPath('/profil/opret')} />;
}
