import type { Reply } from '@filmhold/contracts/calls';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';

export function useOwnProfile(enabled = true): UseQueryResult<Reply<'GET /api/crew-profile'>> {
  return useQuery({ queryKey: sharedQueryKeys.ownProfile, queryFn: () => call('GET /api/crew-profile'), enabled });
}
