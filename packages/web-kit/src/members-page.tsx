import type { ComponentProps, ReactNode } from 'react';
import { useCurrentUser } from './current-user.ts';
import { MembersOnly } from './members-only.tsx';
import { TitledPage } from './titled-page.tsx';

/** A `TitledPage` whose children need a login. A visitor sees the heading and the `warning`, but no tabs. */
export function MembersPage(props: ComponentProps<typeof TitledPage> & { warning: string }): ReactNode {
  const { warning, tabs, children, ...page } = props;
  const { status } = useCurrentUser();
  return (
    <TitledPage {...page} tabs={status !== 'visitor' && tabs}>
      <MembersOnly warning={warning}>{children}</MembersOnly>
    </TitledPage>
  );
}
