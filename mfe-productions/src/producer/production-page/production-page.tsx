import { Page } from '@filmhold/ui/page.tsx';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { usePageTitle } from '@filmhold/web-kit/page-title.ts';
import type { ComponentProps, ReactNode } from 'react';
import { NoProduction } from '../no-production.tsx';
import ProductionHeader, { type HeaderProps } from './production-header.tsx';

interface Props extends Omit<HeaderProps, 'production'>, ComponentProps<typeof NoProduction> {
  production: HeaderProps['production'] | undefined;
  /** Names the page in the browser's tab, and heads it while there is no production. */
  title: string;
  warning: string;
  children: ReactNode;
}

/** The frame of a page that only a production's managers can open. */
export function ProductionPage({ production, name, query, warning, ...page }: Props): ReactNode {
  const { user } = useCurrentUser();
  if (user && production?.canManage)
    return <Managed key={`${user.id} ${production.id}`} {...page} production={production} />;
  return (
    <MembersPage title={page.title} warning={warning}>
      <NoProduction name={name} query={query} />
    </MembersPage>
  );
}

function Managed({ title, children, ...header }: HeaderProps & Pick<Props, 'title' | 'children'>): ReactNode {
  usePageTitle(`${title}: ${header.production.title}`);
  return (
    <Page>
      <ProductionHeader {...header} />
      {children}
    </Page>
  );
}
