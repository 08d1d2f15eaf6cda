import { isRefusal, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import { call } from '@filmhold/web-kit/api.ts';
import { useLeaveAsVisitor } from '@filmhold/web-kit/current-user.ts';
import { useMutation } from '@filmhold/web-kit/shared.ts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';

interface Request {
  userId: string;
  password: string;
  code: string | undefined;
}

export type Deletion = UseMutationResult<void, Error, Request>;

/** Any failure to ask leaves the outcome unknown, whatever its status. */
async function isErased(userId: string): Promise<boolean> {
  const { erased } = await call('GET /api/account/erased', { query: { userId } }).catch((cause: unknown) => {
    throw new Error('Could not ask whether the account is erased', { cause });
  });
  return erased;
}

/** It fails with a refusal if the account is still there, and as unanswered if that is not known. */
export function useDeletion(): Deletion {
  const leave = useLeaveAsVisitor();
  const mayBeErased = useRef(false);

  return useMutation({
    async mutationFn({ userId, ...body }) {
      try {
        await call('DELETE /api/account', { body });
      } catch (error) {
        // An erased account has no session, so a 401 may be the answer to a repeat.
        mayBeErased.current ||= isUnanswered(error) || isRefusal(error, 401);
        if (!mayBeErased.current) throw error;
        if (!(await isErased(userId))) throw error instanceof Error && isRefusal(error.cause) ? error.cause : error;
      }
      await leave('/profil/slettet', { replace: true, state: { deleted: true } });
    },
  });
}
