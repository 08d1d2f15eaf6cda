import type { BodyInput, Reply } from '@filmhold/contracts/calls';
import { errorTextWithReason, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQueryClient } from '@filmhold/web-kit/shared.ts';
import { PEOPLE_KEY } from '../shared/people-key.ts';
import { NO_ANSWER } from '../shared/no-answer.ts';

export type ProfileReply = Reply<'GET /api/crew-profile'>;

/** Returns a function that saves a part of the profile. It is safe to send twice, so one with no answer is. */
export function useSaveProfile(): (body: BodyInput<'PUT /api/crew-profile'>) => Promise<ProfileReply> {
  const queryClient = useQueryClient();
  return async (body) => {
    const reply = await call('PUT /api/crew-profile', { body });
    await queryClient.cancelQueries({ queryKey: sharedQueryKeys.ownProfile });
    queryClient.setQueryData(sharedQueryKeys.ownProfile, reply);
    queryClient.removeQueries({ queryKey: [PEOPLE_KEY] });
    return reply;
  };
}

export const saveFailureText = (error: unknown): string =>
  isUnanswered(error) ? NO_ANSWER : errorTextWithReason(error, 'Dine ændringer er ikke gemt.');
