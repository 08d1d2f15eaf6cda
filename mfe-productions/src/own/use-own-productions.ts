import { sharedQueryKeys } from '@filmhold/contracts/browser';
import type { Production } from '@filmhold/contracts/calls/production-reply';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';

const queryKey = sharedQueryKeys.ownProductions;

/** A visit's first fetch marks the applications as seen. Later ones only peek, and what was new stays new meanwhile. */
export function useOwnProductions(): UseQueryResult<Production[]> {
  const queryClient = useQueryClient();
  const newThisVisit = useRef<Set<string>>(undefined);
  const unseen = useCurrentUser().user?.productionNotifications ?? 0;

  async function fetchOwn(): Promise<Production[]> {
    const peek = newThisVisit.current !== undefined;
    const { productions } = await call('GET /api/profileproductions', { query: peek ? { peek: 'true' } : {} });
    if (!peek) void queryClient.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
    const fresh = (newThisVisit.current ??= new Set());
    for (const application of productions.flatMap(applicationsOf)) {
      if (application.isNew) fresh.add(application._id);
      application.isNew = fresh.has(application._id);
    }
    return productions;
  }

  useEffect(() => {
    if (unseen > 0 && newThisVisit.current) void queryClient.invalidateQueries({ queryKey });
  }, [unseen, queryClient]);

  return useQuery({ queryKey, queryFn: fetchOwn, refetchOnMount: 'always', gcTime: 0 });
}

export function applicationsOf({ positions }: Production): Production['positions'][number]['applications'] {
  return positions.flatMap(({ applications }) => applications);
}
