import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';

/** Never from an earlier visit's cache, so a form does not start from old values. */
export function useFreshProduction(id: string, enabled = true): UseQueryResult<Production> {
  return useQuery({
    queryKey: [...sharedQueryKeys.ownProductions, 'fresh', id],
    queryFn: async () =>
      (await call('GET /api/production/:id', { params: { id }, query: { brief: 'true' } })).production,
    gcTime: 0,
    enabled,
  });
}
