import type { BodyInput } from '@filmhold/contracts/calls';
import type { Alert } from '@filmhold/contracts/calls/alerts';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useMutation, useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';

export const alertsKey = ['alerts'];

export function useAlerts(): UseQueryResult<Alert[]> {
  const enabled = useCurrentUser().status === 'user';
  return useQuery({ queryKey: alertsKey, queryFn: async () => (await call('GET /api/alerts')).alerts, enabled });
}

/** Makes an alert, or sets the frequency of the one that has the same search. */
export function useSaveAlert(): UseMutationResult<unknown, Error, BodyInput<'POST /api/alerts'>> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (body) => call('POST /api/alerts', { body }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: alertsKey }),
    // Two quick changes arrive in the order in which they were made.
    scope: { id: 'alerts' },
  });
}
