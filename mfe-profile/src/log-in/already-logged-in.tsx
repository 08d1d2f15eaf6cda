import { Banner } from '@filmhold/ui/banner.tsx';
import { Actions, Button } from '@filmhold/ui/button.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import { useRedirectTo } from '@filmhold/web-kit/login-link.tsx';
import type { ReactNode } from 'react';

export function AlreadyLoggedIn({ email, onLogOut }: { email: string; onLogOut: () => void }): ReactNode {
  return (
    <>
      <Banner>
        <p>Du er allerede logget ind.</p>
        <p className="user-text">
          <strong>{email}</strong>
        </p>
      </Banner>
      <Actions>
        <ButtonLink to={useRedirectTo() ?? '/'}>Fortsæt</ButtonLink>
        <Button variant="secondary" onClick={onLogOut}>
          Log ud
        </Button>
      </Actions>
    </>
  );
}
