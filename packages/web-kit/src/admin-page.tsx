import { pages } from '@filmhold/contracts/pages';
import { Page, PageHeading } from '@filmhold/ui/page.tsx';
import { Tabs } from '@filmhold/ui/tabs.tsx';
import type { ReactNode } from 'react';
import { MembersOnly } from './members-only.tsx';
import { usePageTitle } from './page-title.ts';
import { NavLink } from './shared.ts';

const tabs = {
  Anmeldelser: pages.adminReports,
  Opslag: pages.adminPostings,
  Brugere: pages.adminUsers,
  Log: pages.adminLog,
};

interface AdminPageProps {
  title: keyof typeof tabs;
  lead?: string;
  children: ReactNode;
}

/** The frame of the admin pages, which two remotes share. Only an admin gets the tabs and the children. */
export function AdminPage({ title, lead, children }: AdminPageProps): ReactNode {
  usePageTitle(`${title} · Administration`);
  return (
    <Page>
      <PageHeading eyebrow="Administration" title={title} lead={lead} />
      <MembersOnly admins warning="Du skal være logget ind som administrator for at se denne side.">
        <Tabs label="Administration">
          {Object.entries(tabs).map(([name, path]) => (
            <NavLink key={path} to={path} end>
              {name}
            </NavLink>
          ))}
        </Tabs>
        {children}
      </MembersOnly>
    </Page>
  );
}
