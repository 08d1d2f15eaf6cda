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

interface NewApplicationsState {
  newIds?: string[];
}

/** Router state for a link, so that the applications marked as new here are still marked on the next page. */
export function newApplicationsState(production: Production): NewApplicationsState {
  return { newIds: applicationsOf(production).flatMap(({ _id, isNew }) => (isNew ? [_id] : [])) };
}

/**
 * The productions that the user manages. The first fetch marks their applications as seen, and refetches (`peek`) do
 * not. An application that was new keeps `isNew` until the user leaves the page.
 */
export function useOwnProductions({ productionId, enabled }: Scope = {}): UseQueryResult<Production[]> {
  const queryClient = useQueryClient();
  const queryKey = [...sharedQueryKeys.ownProductions, ...(productionId ? [productionId] : [])];
  const linkState = useLocation().state as NewApplicationsState | null;
  const newThisVisit = useRef<Set<string>>(undefined);
  const unseen = useCurrentUser().user?.productionNotifications ?? 0;

  async function fetchOwn(): Promise<Production[]> {
    const peek = newThisVisit.current !== undefined;
    const { productions } = await call('GET /api/profileproductions', {
      query: { productionId, peek: peek ? 'true' : undefined },
    });
    if (!peek) void queryClient.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
    const fresh = (newThisVisit.current ??= new Set(linkState?.newIds));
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
