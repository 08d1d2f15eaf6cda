import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, buttonClass } from '@filmhold/ui/button.tsx';
import type { ReactNode } from 'react';
import { LoginLink, SignUpLink } from './login-link.tsx';

/** Both links lead back to this page. */
export function LoginBanner({ children }: { children: string }): ReactNode {
  return (
    <Banner tone="warning">
      <p>{children}</p>
      <Actions>
        <LoginLink className={buttonClass()}>Log ind</LoginLink>
        <SignUpLink className={buttonClass({ variant: 'secondary' })}>Opret profil</SignUpLink>
      </Actions>
    </Banner>
  );
}
