import type { QueryInput, Reply } from '@filmhold/contracts/calls';
import type { ProductionSummary } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { PRODUCTIONS_KEY } from './productions.ts';

export function usePostingsWithLink(originalLink: string | undefined): ProductionSummary[] {
  const { data } = useQuery({
    queryKey: [PRODUCTIONS_KEY, 'external', originalLink],
    queryFn: () => call('GET /api/admin/external-postings', { query: { originalLink: originalLink ?? '' } }),
    enabled: originalLink !== undefined,
  });
  return data?.productions ?? [];
}

export function useExternalPostings(page: string): UseQueryResult<Reply<'GET /api/admin/external-postings'>> {
  return useQuery({
    queryKey: [PRODUCTIONS_KEY, 'external-postings', page],
    queryFn: () => call('GET /api/admin/external-postings', { query: { page } }),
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
