import { type ReactNode, useState } from 'react';
import { MembersOnly } from './members-only.tsx';
import { PageTabs } from './page-tabs.tsx';
import { ProveAddress } from './prove-address.tsx';
import type { AdminTab, Navigation } from './remote-manifest.ts';
import { SITE_BLOCK_ID } from './shell-signals.ts';
import { TitledPage } from './titled-page.tsx';

function readTabs(): AdminTab[] {
  const site = JSON.parse(document.getElementById(SITE_BLOCK_ID)?.textContent ?? '') as { navigation: Navigation };
  return site.navigation.adminTabs;
}

interface AdminPageProps {
  title: string;
  lead?: string;
  children: ReactNode;
}

/** The frame of the admin pages, with every remote's tabs. Only an admin gets the tabs and the children. */
export function AdminPage({ title, lead, children }: AdminPageProps): ReactNode {
  const [tabs] = useState(readTabs);
  return (
    <TitledPage eyebrow="Administration" title={title} lead={lead} tabTitle={`${title} · Administration`}>
      <ProveAddress>Er din email sat op som administrator, venter rettighederne på dig.</ProveAddress>
      <MembersOnly admins warning="Du skal være logget ind som administrator for at se denne side.">
        <PageTabs label="Administration" tabs={tabs} />
        {children}
      </MembersOnly>
    </TitledPage>
  );
}
