import type { Reply } from '@filmhold/contracts/calls';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Production, ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import { usePreloadedData, usePreloadedQuery } from '@filmhold/web-kit/preloaded-data.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Search } from '../model/search.ts';

export const PRODUCTIONS_KEY = 'productions';

export type ListQuery = UseQueryResult<Reply<'GET /api/productions'>>;

export function useProductions({ page, sort, ...filters }: Search): ListQuery {
  const query = { ...filters, sort: sort || undefined, page: String(page), limit: String(pageSize.productions) };
  return usePreloadedQuery([PRODUCTIONS_KEY, 'list', query], 'GET /api/productions', { query });
}

export function useFeaturedProductions(): UseQueryResult<{ productions: ProductionSummary[] }> {
  return usePreloadedQuery([PRODUCTIONS_KEY, 'featured'], 'GET /api/featured-productions');
}

/** The reply includes the user's applications, so it is cached under their key and refetched when one is decided. */
export function useProduction(id: string): UseQueryResult<{ production: Production }> {
  const queryKey = [...sharedQueryKeys.ownApplications, 'production', id];
  const input = { params: { id }, query: { brief: 'true' } };
  usePreloadedData(queryKey, 'GET /api/production/:id', { params: input.params });
  return useQuery({ queryKey, queryFn: () => call('GET /api/production/:id', input) });
}

/** After a write, this refetches what is on screen and drops the rest, so that no page opens on old data. */
export function useRefreshProductions(): () => Promise<void> {
  const queryClient = useQueryClient();
  return async () => {
    const keys = [[PRODUCTIONS_KEY], sharedQueryKeys.ownApplications];
    for (const queryKey of keys) queryClient.removeQueries({ queryKey, type: 'inactive' });
    await Promise.all(keys.map((queryKey) => queryClient.invalidateQueries({ queryKey })));
  };
}

export function useOwnerRecord(id: string): UseQueryResult<Reply<'GET /api/production/:id/owner-record'>> {
  return useQuery({
    queryKey: [PRODUCTIONS_KEY, 'owner-record', id],
    queryFn: () => call('GET /api/production/:id/owner-record', { params: { id } }),
  });
}
