import type { ComponentProps, ReactNode } from 'react';
import { MembersOnly } from './members-only.tsx';
import { TitledPage } from './titled-page.tsx';

/** A `TitledPage` whose children need a login. A visitor sees the heading and the `warning`. */
export function MembersPage(props: ComponentProps<typeof TitledPage> & { warning: string }): ReactNode {
  const { eyebrow = 'Din profil', warning, children, ...page } = props;
  return (
    <TitledPage eyebrow={eyebrow} {...page}>
      <MembersOnly warning={warning}>{children}</MembersOnly>
    </TitledPage>
  );
}
