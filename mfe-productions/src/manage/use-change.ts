import { sharedQueryKeys } from '@filmhold/contracts/browser';
import { errorTextWithReason, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useMutation, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { useEffect, useRef } from 'react';
import { useRefreshProductions } from '../shared/queries.ts';

type Send = () => Promise<{ message: string }>;

/**
 * The returned function sends a manager's change, and gives the server's confirmation once the screen is up to date.
 * The tab asks before it closes on a change under way, and one that fails after its screen has gone is still reported.
 */
export function useChange(failed: string): (send: Send) => Promise<string> {
  const queryClient = useQueryClient();
  const refreshPublic = useRefreshProductions();
  const onScreen = useRef(false);
  useEffect(() => {
    onScreen.current = true;
    return () => void (onScreen.current = false);
  }, []);

  function refresh(): Promise<void> {
    void refreshPublic();
    return queryClient.invalidateQueries({ queryKey: sharedQueryKeys.ownProductions });
  }

  return async (send) => {
    const askFirst = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', askFirst);
    try {
      const { message } = await send().finally(() => removeEventListener('beforeunload', askFirst));
      await refresh();
      return message;
    } catch (error) {
      // A colleague or the applicant came first.
      if (isRefusal(error, 409) || isRefusal(error, 404)) void refresh();
      // The page that shows now may be any remote's.
      if (!onScreen.current) alert(errorTextWithReason(error, failed));
      throw error;
    }
  };
}

interface Action {
  run: () => void;
  busy: boolean;
  failure: string | undefined;
}

/** A change that takes one click and no form. */
export function useAction(failed: string, send: Send, onDone?: (confirmation: string) => void): Action {
  const change = useChange(failed);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => change(send),
    onSuccess: (confirmation) => onDone?.(confirmation),
  });
  return { run: () => mutate(), busy: isPending, failure: error ? errorTextWithReason(error, failed) : undefined };
}
