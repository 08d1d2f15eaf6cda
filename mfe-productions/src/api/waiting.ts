import type { Reply } from '@filmhold/contracts/calls';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { POLL_MS } from './keys.ts';

/** The menu's counts are part of the key, so the list is fetched again whenever a badge changes. */
export function useWaiting(): UseQueryResult<Reply<'GET /api/waiting'>> {
  const { user } = useCurrentUser();
  const counts = [user?.waitingAnswers, user?.waitingTasks, user?.productionNotifications];
  return useQuery({
    queryKey: [...sharedQueryKeys.ownApplications, 'waiting', counts, user?.id],
    queryFn: () => call('GET /api/waiting'),
    placeholderData: (data, query) => (query?.queryKey.at(-1) === user?.id ? data : undefined),
    enabled: user !== undefined,
    refetchInterval: POLL_MS,
    gcTime: 0,
  });
}
