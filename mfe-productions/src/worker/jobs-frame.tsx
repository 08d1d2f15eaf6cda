import * as pages from '@filmhold/contracts/production/pages';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { type PageTab, PageTabs } from '@filmhold/web-kit/page-tabs.tsx';
import type { ComponentProps, ReactNode } from 'react';

const TITLE = 'Mine job';

const tabs: PageTab[] = [
  { label: 'Oversigt', path: pages.jobs },
  { label: 'Gemte opslag', path: '/profil/gemte' },
  { label: 'Jobagenter', path: pages.alerts },
];

/** The heading and the tabs that a worker's jobs, saved postings and job alerts share. */
export function JobsFrame(
  props: Pick<ComponentProps<typeof MembersPage>, 'tabTitle' | 'warning' | 'children'>,
): ReactNode {
  return <MembersPage {...props} width="text" title={TITLE} tabs={<PageTabs label={TITLE} tabs={tabs} />} />;
}
