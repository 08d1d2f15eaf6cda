import { buttonClass } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { LoginLink, SignUpLink } from './login-link.tsx';
import type { ReactNode } from 'react';

/** Both links lead back to this page. */
export function LoginNotice({ children }: { children: string }): ReactNode {
  return (
    <Notice tone="warning">
      <p>{children}</p>
      <Actions>
        <LoginLink className={buttonClass()}>Log ind</LoginLink>
        <SignUpLink className={buttonClass({ variant: 'secondary' })}>Opret profil</SignUpLink>
      </Actions>
    </Notice>
  );
}
