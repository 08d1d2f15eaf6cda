import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { CrewNotice } from '@filmhold/contracts/production/replies/notice';
import { call } from '@filmhold/web-kit/api.ts';
import { useInfiniteQuery, useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { bookingKey, POLL_MS, type Subject } from './keys.ts';

export function useCrew(production: Subject, enabled = true): UseQueryResult<CrewMember[]> {
  return useQuery({
    queryKey: bookingKey(production, 'crew'),
    queryFn: async () => (await call('GET /api/production/:id/crew', { params: { id: production.id } })).crew,
    refetchInterval: POLL_MS,
    enabled,
  });
}

export function useNotices(production: Subject): UseInfiniteQueryResult<CrewNotice[]> {
  return useInfiniteQuery({
    queryKey: bookingKey(production, 'notices'),
    queryFn: ({ pageParam }) =>
      call('GET /api/production/:id/notices', { params: { id: production.id }, query: { page: String(pageParam) } }),
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, pages) => (hasMore ? pages.length + 1 : undefined),
    select: ({ pages }) => [
      ...new Map(pages.flatMap(({ notices }) => notices.map((each) => [each._id, each] as const))).values(),
    ],
    refetchInterval: POLL_MS,
  });
}
