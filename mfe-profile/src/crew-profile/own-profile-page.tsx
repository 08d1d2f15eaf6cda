import * as pages from '@filmhold/contracts/production/pages';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { Tabs } from '@filmhold/ui/tabs.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { MembersPage } from '@filmhold/web-kit/members-page.tsx';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { Link, NavLink, useQuery } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import type { ProfileReply } from './use-save-profile.ts';

interface Props {
  title: string;
  lead: string;
  children: (reply: ProfileReply) => ReactNode;
}

/** The frame of the profile's editor and its calendar. Its children start from a fresh reply, never a cached one. */
export function OwnProfilePage({ title, lead, children }: Props): ReactNode {
  const { user } = useCurrentUser();
  const { data, isFetchedAfterMount, refetch } = useQuery({
    queryKey: sharedQueryKeys.ownProfile,
    queryFn: () => call('GET /api/crew-profile'),
    refetchOnMount: 'always',
    enabled: user !== undefined,
  });
  const failure = <ErrorState title="Kunne ikke hente din profilside." onRetry={() => void refetch()} />;
  return (
    <MembersPage width="text" title={title} lead={lead} warning="Du skal være logget ind for at have en profilside.">
      <Tabs label="Din profilside">
        <NavLink to={pages.ownProfile}>Side</NavLink>
        <NavLink to={pages.ownCalendar}>Kalender</NavLink>
        {data?.profile && <Link to={pages.person(data.profile.userId)}>Se den som andre</Link>}
      </Tabs>
      {isFetchedAfterMount ? data ? children(data) : failure : <Loading label="Henter din profilside…" />}
    </MembersPage>
  );
}
