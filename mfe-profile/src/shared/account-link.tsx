import { useAccountPath } from '@filmhold/web-kit/login-link.tsx';
import { Link, useLocation } from '@filmhold/web-kit/shared.ts';
import type { ComponentProps, ReactNode } from 'react';

type Props = Omit<ComponentProps<typeof Link>, 'to'> & { to: string; email?: string };

/** To another account page, with the way back. The address travels in the history entry, and so stays out of logs. */
export function AccountLink({ to, email, ...link }: Props): ReactNode {
  return <Link {...link} to={useAccountPath(to)} state={{ email }} />;
}

/** The address that an `AccountLink` brought along. */
export function useCarriedEmail(): string {
  return (useLocation().state as { email?: string } | null)?.email ?? '';
}
