import type { QueryInput, Reply } from '@filmhold/contracts/calls';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { POLL_MS } from './keys.ts';
import { PRODUCTIONS_KEY } from './productions.ts';

export function usePostingsWithLink(originalLink: string | undefined): ProductionSummary[] {
  const { data } = useQuery({
    queryKey: [PRODUCTIONS_KEY, 'external', originalLink],
    queryFn: () => call('GET /api/admin/external-postings', { query: { originalLink: originalLink ?? '' } }),
    enabled: originalLink !== undefined,
  });
  return data?.productions ?? [];
}

/** A live update tells the admin who typed a posting of its takeover, and the poll tells the other admins. */
export function useExternalPostings(
  query: QueryInput<'GET /api/admin/external-postings'>,
): UseQueryResult<Reply<'GET /api/admin/external-postings'>> {
  return useQuery({
    queryKey: [...sharedQueryKeys.ownApplications, 'external-postings', query],
    queryFn: () => call('GET /api/admin/external-postings', { query }),
    refetchInterval: POLL_MS,
  });
}

export function useReports(
  filter: QueryInput<'GET /api/admin/reports'>,
): UseQueryResult<Reply<'GET /api/admin/reports'>> {
  return useQuery({
    queryKey: [PRODUCTIONS_KEY, 'reports', filter],
    queryFn: () => call('GET /api/admin/reports', { query: filter }),
  });
}
