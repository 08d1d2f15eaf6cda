import { Banner } from '@filmhold/ui/banner.tsx';
import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { useRedirectTo } from '@filmhold/web-kit/login-link.tsx';
import { Link } from '@filmhold/web-kit/shared.ts';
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
        <Link to={useRedirectTo() ?? '/'} className={buttonClass()}>
          Fortsæt
        </Link>
        <Button variant="secondary" onClick={onLogOut}>
          Log ud
        </Button>
      </Actions>
    </>
  );
}
