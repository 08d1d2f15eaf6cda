import type { Reply } from '@filmhold/contracts/calls';
import type { OwnApplication } from '@filmhold/contracts/production/calls/applications';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { POLL_MS } from './keys.ts';

function useApplicationsReply<Part>(
  select: (reply: Reply<'GET /api/applications'>) => Part,
  enabled = true,
): UseQueryResult<Part> {
  return useQuery({
    queryKey: sharedQueryKeys.ownApplications,
    queryFn: () => call('GET /api/applications'),
    refetchInterval: POLL_MS,
    select,
    enabled,
  });
}

export function useOwnApplications(enabled = true): UseQueryResult<OwnApplication[]> {
  return useApplicationsReply(({ applications }) => applications, enabled);
}

/** Gives the user's applications together with those whose posting has been deleted. */
export function useApplicationHistory(): UseQueryResult<Reply<'GET /api/applications'>> {
  return useApplicationsReply((reply) => reply);
}

export function useCalendarLink(): UseQueryResult<Reply<'GET /api/calendar-link'>> {
  return useQuery({
    queryKey: [...sharedQueryKeys.ownApplications, 'calendar-link'],
    queryFn: () => call('GET /api/calendar-link'),
  });
}
