import { Page, PageHeading } from '@filmhold/ui/page.tsx';
import type { ComponentProps, ReactNode } from 'react';
import { usePageTitle } from './page-title.ts';

interface TitledPageProps extends ComponentProps<typeof PageHeading> {
  /** The name in the browser's tab, if it is not the heading's `title`. */
  tabTitle?: string;
  width?: 'text' | 'form';
  children: ReactNode;
}

/** The frame of a page that begins with a heading. It also names the page in the browser's tab. */
export function TitledPage({ tabTitle, width, children, ...heading }: TitledPageProps): ReactNode {
  usePageTitle(tabTitle ?? heading.title);
  return (
    <Page width={width}>
      <PageHeading {...heading} />
      {children}
    </Page>
  );
}
