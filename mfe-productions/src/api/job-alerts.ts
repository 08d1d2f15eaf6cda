import type { BodyInput, Reply } from '@filmhold/contracts/calls';
import type { Alert } from '@filmhold/contracts/production/calls/alerts';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useMutation, useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import { orAlreadyGone } from './or-already-gone.ts';

const alertsKey = ['alerts'];

export function useAlerts(): UseQueryResult<Alert[]> {
  const enabled = useCurrentUser().status === 'user';
  return useQuery({ queryKey: alertsKey, queryFn: async () => (await call('GET /api/alerts')).alerts, enabled });
}

/** Makes an alert, or sets the frequency of the one with the same search. The alert is active unless `paused`. */
export function useSaveAlert(): UseMutationResult<
  unknown,
  Error,
  BodyInput<'POST /api/alerts'> & Partial<Pick<Alert, 'paused'>>
> {
  const queryClient = useQueryClient();
  return useMutation({
    async mutationFn({ paused, ...body }) {
      const { alertId } = await call('POST /api/alerts', { body });
      if (paused) await call('PUT /api/alerts/:id', { params: { id: alertId }, body: { paused } });
    },
    // The list is fetched after an error too, since it may be only the reply that was lost.
    onSettled: () => queryClient.invalidateQueries({ queryKey: alertsKey }),
    // The scope makes two quick changes arrive in the order in which they were made.
    scope: { id: 'alerts' },
  });
}

export function useMailChoices(): UseQueryResult<Reply<'GET /api/mail-choices'>> {
  return useQuery({
    queryKey: [...alertsKey, 'mail-choices'],
    queryFn: () => call('GET /api/mail-choices'),
    gcTime: 0,
  });
}

export function useDeleteAlert(id: string, onDeleted: () => void): UseMutationResult<unknown, Error, void> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: () => orAlreadyGone(call('DELETE /api/alerts/:id', { params: { id } })),
    onSuccess() {
      queryClient.setQueryData<Alert[]>(alertsKey, (alerts) => alerts?.filter(({ _id }) => _id !== id));
      onDeleted();
    },
    scope: { id: 'alerts' },
  });
}
