import type { Reply } from '@filmhold/contracts/calls';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { POLL_MS } from './keys.ts';

/** A guest has no live stream, so their page follows changes by polling. */
export function useGuest(token: string): UseQueryResult<Reply<'GET /api/guest'>> {
  return useQuery({
    queryKey: [...sharedQueryKeys.ownApplications, 'guest', token],
    queryFn: () => call('GET /api/guest', { query: { token } }),
    refetchInterval: POLL_MS,
  });
}
