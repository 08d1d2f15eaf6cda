import { useAccountPath } from '@filmhold/web-kit/login-link.tsx';
import { Link, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ComponentProps, ReactNode } from 'react';

type Props = Omit<ComponentProps<typeof Link>, 'to'> & { to: string; email?: string };

/** A link to another account page that keeps the redirect target. `email` goes in history state, to stay out of logs. */
export function AccountLink({ to, email, ...link }: Props): ReactNode {
  return <Link {...link} to={useAccountPath(to)} state={{ email }} />;
}

/** The email that an `AccountLink` passed to this page, or ''. */
export function useEmailFromLink(): string {
  return (useLocation().state as { email?: string } | null)?.email ?? '';
}
