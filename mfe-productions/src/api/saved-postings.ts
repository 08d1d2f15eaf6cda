import type { Reply } from '@filmhold/contracts/calls';
import { call } from '@filmhold/web-kit/api.ts';
import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { PRODUCTIONS_KEY } from './productions.ts';

export const savedKey = [PRODUCTIONS_KEY, 'saved'];

export function useSavedPostings(): UseQueryResult<Reply<'GET /api/saved-postings'>> {
  const { user } = useCurrentUser();
  return useQuery({ queryKey: savedKey, queryFn: () => call('GET /api/saved-postings'), enabled: Boolean(user) });
}
