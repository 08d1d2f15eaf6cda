import type { QueryInput, Reply } from '@filmhold/contracts/calls';
import type { Day } from '@filmhold/contracts/common/days';
import * as pageSize from '@filmhold/contracts/production/page-size';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { keepPreviousData, useInfiniteQuery, useQuery } from '@filmhold/web-kit/shared.ts';
import type { InfiniteData, UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';

export function useOwnProfile(enabled = true): UseQueryResult<Reply<'GET /api/crew-profile'>> {
  return useQuery({ queryKey: sharedQueryKeys.ownProfile, queryFn: () => call('GET /api/crew-profile'), enabled });
}

/** Searches the directory, with the people whom the user has hired before listed first. */
export function useFreePeople(
  search: QueryInput<'GET /api/people'>,
): UseInfiniteQueryResult<InfiniteData<Reply<'GET /api/people'>>> {
  return useInfiniteQuery({
    queryKey: ['candidates', search],
    queryFn: ({ pageParam }) =>
      call('GET /api/people', { query: { ...search, knownFirst: 'true', page: String(pageParam) } }),
    initialPageParam: 1,
    getNextPageParam: ({ total }, { length }) => (length * pageSize.people < total ? length + 1 : undefined),
    gcTime: 0,
  });
}

/** Asks which of these days someone is known to be busy on, apart from their work on this production. */
export function useBusyDays(id: string, days: Day[], productionId?: string): UseQueryResult<Day[]> {
  const query = { days: days.join(), productionId };
  return useQuery({
    queryKey: ['busy-days', id, query],
    queryFn: async () => (await call('GET /api/people/:id/busy-days', { params: { id }, query })).busyDays,
    enabled: days.length > 0,
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
