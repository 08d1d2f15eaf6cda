import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { ShowMore } from '@filmhold/ui/show-more.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useInfiniteQuery } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { bookingKey, POLL_MS, type Subject } from '../api/booking.ts';
import { Entries } from './entries.tsx';
import { NoticeEntry } from './notice-entry.tsx';

interface Props {
  production: Subject;
  /** For a manager, who is shown who has not confirmed. */
  crew?: CrewMember[];
  /** Shows only the newest, and those that the user has yet to confirm. */
  brief?: boolean;
}

export function NoticeList({ production, crew, brief }: Props): ReactNode {
  const query = useInfiniteQuery({
    queryKey: bookingKey(production, 'notices'),
    queryFn: ({ pageParam }) =>
      call('GET /api/production/:id/notices', { params: { id: production.id }, query: { page: String(pageParam) } }),
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, pages) => (hasMore ? pages.length + 1 : undefined),
    select: ({ pages }) => [
      ...new Map(pages.flatMap(({ notices }) => notices.map((each) => [each._id, each] as const))).values(),
    ],
    refetchInterval: POLL_MS,
  });
  const notices = brief ? query.data?.filter(({ seen }, index) => index === 0 || seen === false) : query.data;
  const empty = !brief && <p>Der er ingen beskeder til holdet endnu.</p>;
  return (
    <>
      <Entries name="beskederne til holdet" query={query} items={notices} empty={empty}>
        {(notice) => <NoticeEntry key={notice._id} notice={notice} crew={crew} />}
      </Entries>
      {!brief && query.hasNextPage && (
        <ShowMore
          busy={query.isFetchingNextPage}
          failed={query.isFetchNextPageError}
          onClick={() => void query.fetchNextPage()}
        >
          Vis ældre beskeder
        </ShowMore>
      )}
    </>
  );
}
