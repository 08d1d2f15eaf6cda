import { useLogOut } from '@filmhold/web-kit/current-user.ts';
import { useLocation, useMutation, useNavigate } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { FailureBanner } from '../shared/failure-banner.tsx';

/** The page stays until the logout has been answered, so that it can tell of a failure. */
export function useLogOutHere(): [logOut: () => void, failure: ReactNode] {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const { mutate, isError } = useMutation({ mutationFn: useLogOut(pathname + search) });
  const failure = isError && (
    <>
      <FailureBanner>Logout fejlede.</FailureBanner>
      <p>Du er logget ud i denne browser, og vi gør resten, når der er forbindelse igen.</p>
    </>
  );
  return [() => mutate(undefined, { onSuccess: () => void navigate('/') }), failure];
}
