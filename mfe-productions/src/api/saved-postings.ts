import type { Reply } from '@filmhold/contracts/calls';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useMutation, useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import { PRODUCTIONS_KEY } from './productions.ts';

const savedKey = [PRODUCTIONS_KEY, 'saved'];

export function useSavedPostings(): UseQueryResult<Reply<'GET /api/saved-postings'>> {
  const { user } = useCurrentUser();
  return useQuery({ queryKey: savedKey, queryFn: () => call('GET /api/saved-postings'), enabled: Boolean(user) });
}

/** Saves the posting, or removes it from the saved ones. */
export function useSavePosting(id: string): UseMutationResult<unknown, Error, boolean> {
  const queryClient = useQueryClient();
  return useMutation({
    mutationFn: (save: boolean) => call(`${save ? 'PUT' : 'DELETE'} /api/saved-postings/:id`, { params: { id } }),
    // The list is fetched after a failure too, since the change may have been made.
    onSettled: () => queryClient.invalidateQueries({ queryKey: savedKey }),
  });
}
