import { sharedQueryKeys } from '@filmhold/contracts/browser';
import type { Conversation } from '@filmhold/contracts/calls/conversations';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import { listKey, POLL_MS } from '../shared/cache.ts';

export function useConversations(): UseQueryResult<Conversation[]> {
  const queryClient = useQueryClient();
  const query = useQuery({
    queryKey: listKey,
    queryFn: ({ signal }) => call('GET /api/conversations', { signal }),
    select: (reply) => reply.conversations,
    refetchInterval: POLL_MS,
  });

  // The list and the top bar poll separately. When their unread counts differ, both are fetched again.
  const inTopBar = useCurrentUser().user?.unreadMessages;
  const inList = query.data?.reduce((sum, { unreadCount }) => sum + unreadCount, 0);
  useEffect(() => {
    if (inTopBar === undefined || inList === undefined || inTopBar === inList) return;
    for (const queryKey of [listKey, sharedQueryKeys.currentUser])
      void queryClient.invalidateQueries({ queryKey }, { cancelRefetch: false });
  }, [inTopBar, inList, queryClient]);

  return query;
}
