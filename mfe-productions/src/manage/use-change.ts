import { sharedQueryKeys } from '@filmhold/contracts/browser';
import { errorTextWithReason, isRefusal } from '@filmhold/web-kit/api-error.ts';
import { useMutation, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { useEffect, useRef } from 'react';
import { useRefreshProductions } from '../shared/queries.ts';

type Send = () => Promise<{ message: string }>;

/**
 * Returns a function that sends a manager's change, refetches the productions and resolves to the server's message.
 * The browser warns if the tab is closed meanwhile, and a failure is still shown if the user has left the page.
 */
export function useChange(failed: string): (send: Send) => Promise<string> {
  const queryClient = useQueryClient();
  const refreshPublic = useRefreshProductions();
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  function refresh(): Promise<void> {
    void refreshPublic();
    return queryClient.invalidateQueries({ queryKey: sharedQueryKeys.ownProductions });
  }

  return async (send) => {
    const confirmUnload = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', confirmUnload);
    try {
      const { message } = await send().finally(() => removeEventListener('beforeunload', confirmUnload));
      await refresh();
      return message;
    } catch (error) {
      // Another manager or the applicant changed it first, so the page is out of date.
      if (isRefusal(error, 409) || isRefusal(error, 404)) void refresh();
      // A browser alert, because the user may now be on another remote's page.
      if (!isMounted.current) alert(errorTextWithReason(error, failed));
      throw error;
    }
  };
}

interface OneClickChange {
  run: () => void;
  busy: boolean;
  failure: string | undefined;
}

/** A change that takes one click and no form. */
export function useOneClickChange(failed: string, send: Send, onDone?: (confirmation: string) => void): OneClickChange {
  const change = useChange(failed);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => change(send),
    onSuccess: (confirmation) => onDone?.(confirmation),
  });
  return { run: () => mutate(), busy: isPending, failure: error ? errorTextWithReason(error, failed) : undefined };
}
