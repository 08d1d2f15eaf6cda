import * as pages from '@filmhold/contracts/production/pages';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import { PageTabs } from '@filmhold/web-kit/page-tabs.tsx';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import type { ProfileReply } from './use-save-profile.ts';

interface Props {
  tabTitle?: string;
  children: (reply: ProfileReply) => ReactNode;
}

/** The frame of the profile's editor and its calendar. Its children start from a fresh reply, never a cached one. */
export function OwnProfilePage({ tabTitle, children }: Props): ReactNode {
  const { user } = useCurrentUser();
  const { data, isFetchedAfterMount, refetch } = useQuery({
    queryKey: sharedQueryKeys.ownProfile,
    queryFn: () => call('GET /api/crew-profile'),
    refetchOnMount: 'always',
    enabled: user !== undefined,
  });
  const failure = <ErrorState title="Kunne ikke hente din profilside." onRetry={() => void refetch()} />;
  const tabs = [
    { label: 'Side', path: pages.ownProfile },
    { label: 'Kalender', path: pages.ownCalendar },
    ...(data?.profile ? [{ label: 'Se den som andre', path: pages.person(data.profile.userId) }] : []),
  ];
  return (
    <MembersPage
      width="text"
      title="Min profilside"
      tabTitle={tabTitle}
      tabs={<PageTabs label="Min profilside" tabs={tabs} />}
      warning="Du skal være logget ind for at have en profilside."
    >
      {isFetchedAfterMount ? data ? children(data) : failure : <Loading label="Henter din profilside…" />}
    </MembersPage>
  );
}
