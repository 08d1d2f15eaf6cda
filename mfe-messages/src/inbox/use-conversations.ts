import type { LiveChange } from '@filmhold/contracts/common/live';
import type { Conversation } from '@filmhold/contracts/messaging/calls/conversations';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useLiveMeta } from '@filmhold/web-kit/live-changes.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useInfiniteQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { QueryClient, UseInfiniteQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { changeInList, conversationsIn, conversationsKey, listKey, POLL_MS } from '../shared/cache.ts';

/** Longer than a live update takes to reach both the list and the top bar. */
const MISMATCH_MS = 1500;

/** More than this, and the list is fetched anew instead. */
const MAX_PATCHED = 5;

async function patchList(queryClient: QueryClient, changes: LiveChange[]): Promise<'refetch' | void> {
  const ids = new Set(changes.map(({ conversationId }) => conversationId));
  if (ids.has(undefined) || ids.size > MAX_PATCHED) return 'refetch';
  for (const conversationId of ids as Set<string>) {
    const { conversations } = await call('GET /api/conversations', { query: { conversationId } });
    changeInList(queryClient, conversationId, () => conversations.find(({ _id }) => _id === conversationId));
  }
}

export function useConversations(): UseInfiniteQueryResult<Conversation[]> {
  const queryClient = useQueryClient();
  const query = useInfiniteQuery({
    queryKey: listKey,
    queryFn: ({ pageParam, signal }) => call('GET /api/conversations', { query: { page: String(pageParam) }, signal }),
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, pages) => (hasMore ? pages.length + 1 : undefined),
    select: conversationsIn,
    refetchInterval: POLL_MS,
    meta: useLiveMeta(listKey, (changes) => patchList(queryClient, changes)),
  });

  // The list and the top bar poll separately. When their unread counts stay at odds, both are fetched again.
  const inTopBar = useCurrentUser().user?.unreadMessages;
  const inList = query.data?.reduce((sum, { unreadCount }) => sum + unreadCount, 0);
  const { hasNextPage } = query;
  useEffect(() => {
    if (inTopBar === undefined || inList === undefined) return undefined;
    if (hasNextPage ? inList <= inTopBar : inList === inTopBar) return undefined;
    const timer = setTimeout(() => {
      for (const queryKey of [conversationsKey, sharedQueryKeys.currentUser])
        void queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
    }, MISMATCH_MS);
    return () => clearTimeout(timer);
  }, [inTopBar, inList, hasNextPage, queryClient]);

  return query;
}
