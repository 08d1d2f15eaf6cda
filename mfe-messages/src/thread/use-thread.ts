import type { Message } from '@filmhold/contracts/calls/conversations';
import { call } from '@filmhold/web-kit/api.ts';
import { useOnReturn } from '@filmhold/web-kit/on-return.ts';
import { useInfiniteQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { InfiniteData, QueryClient, UseInfiniteQueryResult } from '@tanstack/react-query';
import { type RefObject, useEffect, useRef } from 'react';
import { POLL_MS, showAsRead, threadKey, type ThreadPage } from '../shared/cache.ts';

/** The pages run from the newest to the oldest. */
export type ThreadQuery = UseInfiniteQueryResult<InfiniteData<ThreadPage>>;

/** The oldest first. */
export const messagesIn = ({ data }: ThreadQuery): Message[] =>
  data?.pages.toReversed().flatMap((page) => page.messages) ?? [];

/** Without `peek`, the server marks the messages as read. Never aborted, because the badges must then be updated. */
async function fetchAndMarkRead(queryClient: QueryClient, id: string): Promise<ThreadPage> {
  const { conversation } = await call('GET /api/conversations/:id', { params: { id } });
  void showAsRead(queryClient, id);
  return conversation;
}

/** Opening the thread in a tab that shows marks its messages as read. A refetch leaves that to `useMarkRead`. */
export function useThread(id: string): ThreadQuery {
  const queryClient = useQueryClient();
  const opened = useRef(false);

  async function fetchPage(before: string | undefined, signal: AbortSignal): Promise<ThreadPage> {
    const page =
      before || opened.current || document.hidden
        ? (await call('GET /api/conversations/:id', { params: { id }, query: { peek: 'true', before }, signal }))
            .conversation
        : await fetchAndMarkRead(queryClient, id);
    opened.current = true;
    return page;
  }

  const thread = useInfiniteQuery({
    queryKey: threadKey(id),
    queryFn: ({ pageParam, signal }) => fetchPage(pageParam || undefined, signal),
    initialPageParam: '',
    getNextPageParam: ({ hasOlder, messages }) => (hasOlder ? messages[0]?._id : undefined),
    refetchInterval: POLL_MS,
  });
  useOnReturn(() => void thread.refetch({ cancelRefetch: false }));
  return thread;
}

/** Marks new messages as read once the element with the returned ref is in view, in a window that has the focus. */
export function useMarkRead({ data, isFetching, isError, refetch }: ThreadQuery): RefObject<HTMLDivElement | null> {
  const queryClient = useQueryClient();
  const end = useRef<HTMLDivElement>(null);
  const newest = data?.pages[0];
  const unreadId = newest?.unreadCount && !isFetching && !isError ? newest._id : undefined;

  useEffect(() => {
    if (!unreadId || !end.current) return undefined;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting || document.hidden || !document.hasFocus()) return;
      observer.disconnect();
      // After a failure, the next poll tries again.
      fetchAndMarkRead(queryClient, unreadId).then(
        () => refetch(),
        () => undefined,
      );
    });
    observer.observe(end.current);
    return () => observer.disconnect();
  }, [unreadId, queryClient, refetch]);
  return end;
}
