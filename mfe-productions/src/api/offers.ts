import type { Reply } from '@filmhold/contracts/calls';
import type { Offer } from '@filmhold/contracts/production/calls/offers';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useInfiniteQuery, useQuery } from '@filmhold/web-kit/shared.ts';
import type { InfiniteData, UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { bookingKey, POLL_MS } from './keys.ts';

export function useProductionOffers(production: Production): UseQueryResult<Offer[]> {
  return useQuery({
    queryKey: bookingKey(production, 'offers'),
    queryFn: async () => (await call('GET /api/production/:id/offers', { params: { id: production.id } })).offers,
    refetchInterval: POLL_MS,
  });
}

export function useContacts(enabled = true): UseQueryResult<Reply<'GET /api/contacts'>> {
  return useQuery({
    queryKey: [...sharedQueryKeys.ownProductions, 'contacts'],
    queryFn: () => call('GET /api/contacts'),
    enabled,
  });
}

export function useOwnOffers(): UseQueryResult<Reply<'GET /api/offers'>> {
  return useQuery({
    queryKey: [...sharedQueryKeys.ownApplications, 'offers'],
    queryFn: () => call('GET /api/offers'),
    refetchInterval: POLL_MS,
  });
}

export function useOffer(id: string, token: string | null): UseQueryResult<Reply<'GET /api/offers/:id'>> {
  return useQuery({
    queryKey: [...sharedQueryKeys.ownApplications, 'offer', id, token],
    queryFn: () => call('GET /api/offers/:id', { params: { id }, query: { token } }),
    refetchInterval: POLL_MS,
  });
}

/** Fetches the user's productions without their applications, for choosing a position to offer. */
export function useOwnPositions(): UseInfiniteQueryResult<InfiniteData<Reply<'GET /api/profileproductions'>>> {
  return useInfiniteQuery({
    queryKey: [...sharedQueryKeys.ownProductions, 'open-positions'],
    queryFn: ({ pageParam }) => {
      const query = { brief: 'true', peek: 'true', applicationIds: ',', page: String(pageParam) };
      return call('GET /api/profileproductions', { query });
    },
    initialPageParam: 1,
    getNextPageParam: ({ hasMore }, pages) => (hasMore ? pages.length + 1 : undefined),
    gcTime: 0,
  });
}
