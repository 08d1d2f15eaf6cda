import type { LiveChange } from '@filmhold/contracts/common/live';
import type { Message } from '@filmhold/contracts/messaging/calls/conversations';
import { call } from '@filmhold/web-kit/api.ts';
import { useLiveMeta } from '@filmhold/web-kit/live-changes.ts';
import { useOnReturn } from '@filmhold/web-kit/on-return.ts';
import { useInfiniteQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { InfiniteData, QueryClient, UseInfiniteQueryResult } from '@tanstack/react-query';
import { type RefObject, useEffect, useRef } from 'react';
import { changeNewestPage, POLL_MS, showAsRead, threadKey, type ThreadPage } from '../shared/cache.ts';

/** The pages run from the newest to the oldest. */
export type ThreadQuery = UseInfiniteQueryResult<InfiniteData<ThreadPage>>;

/** The oldest first. */
export const messagesIn = ({ data }: ThreadQuery): Message[] =>
  data?.pages.toReversed().flatMap((page) => page.messages) ?? [];

interface Wanted {
  before?: string;
  after?: string;
}

/** Without `peek`, the server marks the messages as read. That is never aborted, because the badges must be updated. */
async function fetchMessages(
  queryClient: QueryClient,
  id: string,
  { peek, signal, ...wanted }: Wanted & { peek: boolean; signal?: AbortSignal },
): Promise<ThreadPage> {
  const { conversation } = await call('GET /api/conversations/:id', {
    params: { id },
    ...(peek ? { query: { ...wanted, peek: 'true' }, signal } : { query: wanted }),
  });
  if (!peek) void showAsRead(queryClient, id);
  return { ...conversation, fetchedUpTo: conversation.messages.at(-1)?._id ?? wanted.after };
}

/** Adds the messages that have come since the last fetch, unless they are more than a page. */
async function fetchNewer(queryClient: QueryClient, id: string, peek: boolean): Promise<'refetch' | void> {
  const after = queryClient.getQueryData<InfiniteData<ThreadPage>>(threadKey(id))?.pages[0]?.fetchedUpTo;
  const newer = await fetchMessages(queryClient, id, { after, peek });
  if (newer.hasOlder) return 'refetch';
  changeNewestPage(queryClient, id, ({ messages, hasOlder }) => {
    const fetched = new Set(newer.messages.map(({ _id }) => _id));
    const isKept = ({ _id }: Message): boolean => !fetched.has(_id);
    const cut = messages.findIndex(({ _id }) => _id === after) + 1;
    const [earlier, sentSince] = [messages.slice(0, cut).filter(isKept), messages.slice(cut).filter(isKept)];
    return { ...newer, hasOlder, messages: [...earlier, ...newer.messages, ...sentSince] };
  });
}

async function patchThread(queryClient: QueryClient, id: string, changes: LiveChange[]): Promise<'refetch' | void> {
  if (changes.some(({ conversationId }) => !conversationId)) return 'refetch';
  if (changes.some(({ conversationId }) => conversationId === id)) return fetchNewer(queryClient, id, true);
}

/** Opening the thread in a tab that shows marks its messages as read. A refetch leaves that to `useMarkRead`. */
export function useThread(id: string): ThreadQuery {
  const queryClient = useQueryClient();
  const opened = useRef(false);

  async function fetchPage(before: string | undefined, signal: AbortSignal): Promise<ThreadPage> {
    const peek = before !== undefined || opened.current || document.hidden;
    const page = await fetchMessages(queryClient, id, { before, peek, signal });
    opened.current = true;
    return page;
  }

  const thread = useInfiniteQuery({
    queryKey: threadKey(id),
    queryFn: ({ pageParam, signal }) => fetchPage(pageParam || undefined, signal),
    initialPageParam: '',
    getNextPageParam: ({ hasOlder, messages }) => (hasOlder ? messages[0]?._id : undefined),
    refetchInterval: POLL_MS,
    meta: useLiveMeta(threadKey(id), (changes) => patchThread(queryClient, id, changes)),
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
      fetchNewer(queryClient, unreadId, false).then(
        (outcome) => outcome && void refetch(),
        () => undefined,
      );
    });
    observer.observe(end.current);
    return () => observer.disconnect();
    // A message can come while the last one is being marked, so each change to the page starts this anew.
  }, [unreadId, newest, queryClient, refetch]);
  return end;
}
