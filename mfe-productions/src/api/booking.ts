import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Contact, Offer } from '@filmhold/contracts/production/calls/offers';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { QueryKey, UseQueryResult } from '@tanstack/react-query';

/** For when the live stream is down, and for what it does not tell: another's hire, or an offer by address. */
export const POLL_MS = 30_000;

export type Subject = Pick<Production, 'id' | 'canManage'>;

/** Managers and crew hear of changes under different kinds of live update. */
export function bookingKey({ id, canManage }: Subject, part: string): QueryKey {
  return [...(canManage ? sharedQueryKeys.ownProductions : sharedQueryKeys.ownApplications), part, id];
}

export function useCrew(production: Subject, enabled = true): UseQueryResult<CrewMember[]> {
  return useQuery({
    queryKey: bookingKey(production, 'crew'),
    queryFn: async () => (await call('GET /api/production/:id/crew', { params: { id: production.id } })).crew,
    refetchInterval: POLL_MS,
    enabled,
  });
}

export function useProductionOffers(production: Production): UseQueryResult<Offer[]> {
  return useQuery({
    queryKey: bookingKey(production, 'offers'),
    queryFn: async () => (await call('GET /api/production/:id/offers', { params: { id: production.id } })).offers,
    refetchInterval: POLL_MS,
  });
}

export function useContacts(): UseQueryResult<Contact[]> {
  return useQuery({
    queryKey: [...sharedQueryKeys.ownProductions, 'contacts'],
    queryFn: async () => (await call('GET /api/contacts')).contacts,
  });
}
