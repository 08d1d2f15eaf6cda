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

type LinkProps = Omit<ComponentProps<typeof Link>, 'to'> & { email?: string };

/** A link to an account page that keeps the way back. `email` goes in history state, to stay out of logs. */
export function AccountLink({ to, email, ...link }: LinkProps & { to: string }): ReactNode {
  return <Link {...link} to={useAccountPath(to)} state={email ? { email } : undefined} />;
}

export const LoginLink = (props: LinkProps): ReactNode => <AccountLink {...props} to="/profil/logind" />;
export const SignUpLink = (props: LinkProps): ReactNode => <AccountLink {...props} to="/profil/opret" />;

/** The email that an `AccountLink` passed to this page, or ''. */
export function useEmailFromLink(): string {
  return (useLocation().state as { email?: string } | null)?.email ?? '';
}
