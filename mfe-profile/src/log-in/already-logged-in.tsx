import { Button, buttonClass } from '@filmhold/ui/button.tsx';
import { Actions } from '@filmhold/ui/form.tsx';
import { Notice } from '@filmhold/ui/notice.tsx';
import { useLogOut } from '@filmhold/web-kit/current-user.ts';
import { useRedirectTo } from '@filmhold/web-kit/login-link.tsx';
import { Link, useMutation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { FailureNotice } from '../shared/failure-notice.tsx';

export function AlreadyLoggedIn({ email }: { email: string }): ReactNode {
  const logOut = useMutation({ mutationFn: useLogOut() });
  return (
    <>
      <Notice>
        <p>Du er allerede logget ind.</p>
        <p className="user-text">
          <strong>{email}</strong>
        </p>
      </Notice>
      <Actions>
        <Link to={useRedirectTo() ?? '/'} className={buttonClass()}>
          Fortsæt
        </Link>
        <Button variant="secondary" busy={logOut.isPending} onClick={() => logOut.mutate()}>
          Log ud
        </Button>
      </Actions>
      {logOut.isError && <FailureNotice>Logout fejlede.</FailureNotice>}
    </>
  );
}
