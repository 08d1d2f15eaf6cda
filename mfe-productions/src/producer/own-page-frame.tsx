import * as pages from '@filmhold/contracts/production/pages';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { PageTabs } from '@filmhold/web-kit/page-tabs.tsx';
import type { ReactNode } from 'react';

const tabs = [
  { label: 'Produktioner', path: pages.ownProductions },
  { label: 'Mine folk', path: pages.contacts },
];

/** The heading that a producer's productions and people share. */
export function OwnPageFrame(props: { tabTitle?: string; warning: string; children: ReactNode }): ReactNode {
  return <MembersPage title="Dine produktioner" tabs={<PageTabs label="Dine produktioner" tabs={tabs} />} {...props} />;
}
