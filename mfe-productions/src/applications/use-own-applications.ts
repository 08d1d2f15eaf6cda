import { sharedQueryKeys } from '@filmhold/contracts/browser';
import type { OwnApplication } from '@filmhold/contracts/calls/applications';
import { call } from '@filmhold/web-kit/api.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';

/** For when the live stream is down. */
const POLL_MS = 30_000;

export function useOwnApplications(): UseQueryResult<OwnApplication[]> {
  return useQuery({
    queryKey: sharedQueryKeys.ownApplications,
    queryFn: async () => (await call('GET /api/applications')).applications,
    refetchInterval: POLL_MS,
  });
}
