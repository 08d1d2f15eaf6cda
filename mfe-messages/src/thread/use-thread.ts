import { call } from '@filmhold/web-kit/api.ts';
import { useOnReturn } from '@filmhold/web-kit/on-return.ts';
import { useInfiniteQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { useRef } from 'react';
import { POLL_MS, showAsRead, threadKey, type ThreadPage } from '../shared/cache.ts';

/** The pages run from the newest to the oldest. */
export type ThreadQuery = UseInfiniteQueryResult<InfiniteData<ThreadPage>>;

/** Opening the thread marks its messages as read. A refetch does so only if the window has the focus. */
export function useThread(id: string): ThreadQuery {
  const queryClient = useQueryClient();
  const opened = useRef(false);

  async function fetchPage(query: { peek?: 'true'; before?: string }, signal?: AbortSignal): Promise<ThreadPage> {
    return (await call('GET /api/conversations/:id', { params: { id }, query, signal })).conversation;
  }

  async function fetchNewest(signal: AbortSignal): Promise<ThreadPage> {
    if (opened.current) {
      const peeked = await fetchPage({ peek: 'true' }, signal);
      if (peeked.unreadCount === 0 || !document.hasFocus()) return peeked;
    }
    // Without `peek`, the server marks the messages as read. Never aborted, because the badges must then be updated.
    const read = await fetchPage({});
    opened.current = true;
    void showAsRead(queryClient, id);
    return read;
  }

  const thread = useInfiniteQuery({
    queryKey: threadKey(id),
    queryFn: ({ pageParam: before, signal }) =>
      before ? fetchPage({ before, peek: 'true' }, signal) : fetchNewest(signal),
    initialPageParam: '',
    getNextPageParam: ({ hasOlder, messages }) => (hasOlder ? messages[0]?._id : undefined),
    refetchInterval: POLL_MS,
  });
  useOnReturn(() => void thread.refetch({ cancelRefetch: false }));
  return thread;
}
