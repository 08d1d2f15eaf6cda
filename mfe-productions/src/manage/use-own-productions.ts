import { sharedQueryKeys } from '@filmhold/contracts/browser';
import type { Production } from '@filmhold/contracts/calls/production-reply';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useLocation, useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';

interface Scope {
  /** Only this one is fetched, and only its applications count as seen. */
  productionId?: string;
  enabled?: boolean;
}

interface HandOver {
  newIds?: string[];
}

/** The state for a link to a page where what is new here should still be new. */
export function handOverNew(production: Production): HandOver {
  return { newIds: applicationsOf(production).flatMap(({ _id, isNew }) => (isNew ? [_id] : [])) };
}

/** A visit's first fetch marks the applications as seen. Later ones only peek, and what was new stays new meanwhile. */
export function useOwnProductions({ productionId, enabled }: Scope = {}): UseQueryResult<Production[]> {
  const queryClient = useQueryClient();
  const queryKey = [...sharedQueryKeys.ownProductions, ...(productionId ? [productionId] : [])];
  const handedOver = useLocation().state as HandOver | null;
  const newThisVisit = useRef<Set<string>>(undefined);
  const unseen = useCurrentUser().user?.productionNotifications ?? 0;

  async function fetchOwn(): Promise<Production[]> {
    const peek = newThisVisit.current !== undefined;
    const { productions } = await call('GET /api/profileproductions', {
      query: { productionId, peek: peek ? 'true' : undefined },
    });
    if (!peek) void queryClient.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
    const fresh = (newThisVisit.current ??= new Set(handedOver?.newIds));
    for (const application of productions.flatMap(applicationsOf)) {
      if (application.isNew) fresh.add(application._id);
      application.isNew = fresh.has(application._id);
    }
    return productions;
  }

  useEffect(() => {
    if (unseen > 0 && newThisVisit.current)
      void queryClient.invalidateQueries({ queryKey: sharedQueryKeys.ownProductions });
  }, [unseen, queryClient]);

  return useQuery({ queryKey, queryFn: fetchOwn, enabled, refetchOnMount: 'always', gcTime: 0 });
}

export function applicationsOf({ positions }: Production): Production['positions'][number]['applications'] {
  return positions.flatMap(({ applications }) => applications);
}
