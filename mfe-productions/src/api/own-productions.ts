import type { LiveChange } from '@filmhold/contracts/common/live';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useLiveMeta } from '@filmhold/web-kit/live-changes.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useInfiniteQuery, useLocation, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { InfiniteData, UseInfiniteQueryResult } from '@tanstack/react-query';
import { createContext, useEffect, useRef, useState } from 'react';
import { applicationsOf, tallyOf } from '../model/staffing.ts';
import {
  changeCached,
  fetchManaged,
  OWN_LIST_KEY,
  type OwnPage,
  withApplicationsOf,
  withMore,
} from './own-productions-cache.ts';

/**
 * Identifies the user's stay on a page. An application that was new when the visit began stays marked until it ends.
 */
export const VisitContext = createContext('');

/** A link with `state={{ visit }}` continues the visit on the next page. */
export function useNewVisit(): string {
  const linkState = useLocation().state as { visit?: string } | null;
  return useState(() => linkState?.visit ?? Math.random().toString(36).slice(2))[0];
}

interface Scope {
  visit: string;
  /** If given, only this production is fetched, and its applications stay unseen until their cards are shown. */
  productionId?: string;
}

/** A new posting can push a production onto the next page between two fetches, so duplicates are dropped. */
function productionsIn({ pages }: InfiniteData<OwnPage>): Production[] {
  return [...new Map(pages.flatMap(({ productions }) => productions.map((each) => [each.id, each] as const))).values()];
}

const idsIn = (production: Production | undefined): string[] =>
  production ? applicationsOf(production).map(({ _id }) => _id) : [];

/** Lists the productions that the user manages. The first fetch of the whole list clears the menu's badge. */
export function useOwnProductions(
  { visit, productionId }: Scope,
  enabled = true,
): UseInfiniteQueryResult<Production[]> {
  const client = useQueryClient();
  const queryKey = [...OWN_LIST_KEY, visit, productionId ?? 'all'];
  const hasFetched = useRef(false);
  const hasHeard = useRef(false);

  function cached(id: string): Production | undefined {
    const list = client.getQueryData<InfiniteData<OwnPage>>(queryKey);
    return list && productionsIn(list).find((production) => production.id === id);
  }

  /** The applications on screen are fetched again too, so that no card disappears. */
  function withThoseShown(production: Production): Promise<Production> {
    const fetched = new Set(idsIn(production));
    const others = idsIn(cached(production.id)).filter((id) => !fetched.has(id));
    return withMore(production, others, visit);
  }

  async function fetchPage(page: number): Promise<OwnPage> {
    const peek = hasFetched.current || productionId ? 'true' : undefined;
    const query = { productionId, visit, peek, brief: 'true', page: String(page) };
    const reply = await call('GET /api/profileproductions', { query });
    if (!peek) void client.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
    hasFetched.current = true;
    return { ...reply, productions: await Promise.all(reply.productions.map(withThoseShown)) };
  }

  async function patch(changes: LiveChange[]): Promise<'refetch' | void> {
    for (const [id, ofOne] of Map.groupBy(changes, (change) => change.productionId)) {
      if (id && productionId && id !== productionId) continue;
      const ids = [...new Set(ofOne.flatMap(({ applicationId }) => applicationId ?? []))];
      if (!id || !cached(id) || ids.length > pageSize.applications) return 'refetch';
      const now = await fetchManaged(id, ids, visit);
      changeCached(client, id, (before) => now && withApplicationsOf(now, before, ids));
      // The cache holds more applications than the server counts, so some were deleted without a live update.
      if (cached(id)?.positions.some((position) => position.applications.length > tallyOf(position).alle))
        return 'refetch';
    }
  }
  const { onLiveChange } = useLiveMeta(queryKey, patch);

  // While live updates are down, only the top bar's poll reveals a new application.
  const unseen = useCurrentUser().user?.productionNotifications ?? 0;
  useEffect(() => {
    if (unseen > 0 && hasFetched.current && !hasHeard.current)
      void client.invalidateQueries({ queryKey: OWN_LIST_KEY });
    hasHeard.current = false;
  }, [unseen, client]);

  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, pages) => (hasMore ? pages.length + 1 : undefined),
    select: productionsIn,
    enabled,
    refetchOnMount: 'always',
    gcTime: 0,
    meta: {
      onLiveChange(change: LiveChange) {
        hasHeard.current ||= change.productionId !== undefined;
        onLiveChange(change);
      },
    },
  });
}
