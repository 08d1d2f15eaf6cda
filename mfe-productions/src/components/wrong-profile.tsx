import { Banner } from '@filmhold/ui/banner.tsx';
import { useLogOut } from '@filmhold/web-kit/current-user.ts';
import { useAccountPath } from '@filmhold/web-kit/login-link.tsx';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';

/** Says that the page is for someone else, and leads through a new login back to it. */
export function WrongProfile({ children }: { children: ReactNode }): ReactNode {
  const { mutate } = useMutation({ mutationFn: useLogOut(useAccountPath('/profil/logind')) });
  return (
    <Banner tone="warning" action={{ label: 'Skift profil', onClick: () => mutate() }}>
      <p className="user-text">{children}</p>
    </Banner>
  );
}
