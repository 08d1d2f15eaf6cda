import { errorTextWithReason, isUnanswered } from '@filmhold/web-kit/api-error.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useMutation, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { useEffect, useRef } from 'react';
import { useRefreshProductions } from './productions.ts';

const UNKNOWN = 'Vi fik ikke svar og ved ikke, om det lykkedes. Tjek din forbindelse, og prøv igen.';

/** Makes a write, and resolves to the confirmation to show. */
export type Send = () => Promise<{ message: string }>;

/** Says `failed` and the server's reason, unless the change may have been made after all. */
export function changeFailureText(error: unknown, failed: string): string {
  return isUnanswered(error) ? UNKNOWN : errorTextWithReason(error, failed);
}

/**
 * Returns a function that sends a change, refetches what it may have changed and resolves to the confirmation.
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

  async function refresh(): Promise<void> {
    void queryClient.invalidateQueries({ queryKey: sharedQueryKeys.currentUser });
    await Promise.all([refreshPublic(), queryClient.invalidateQueries({ queryKey: sharedQueryKeys.ownProductions })]);
  }

  return async (send) => {
    const sending = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal: sending.signal });
    try {
      const { message } = await send().finally(() => sending.abort());
      await refresh();
      return message;
    } catch (error) {
      // The data is refreshed, because another manager or the applicant may have changed it first.
      void refresh();
      // The browser's own alert is used because the user may be on another remote's page.
      if (!isMounted.current) alert(changeFailureText(error, failed));
      throw error;
    }
  };
}

export interface OneClickOptions {
  /** The text to show when the server refuses. The server's reason follows it. */
  failed: string;
  send: Send;
  onDone?: (confirmation: string) => void;
}

interface OneClickChange {
  run: () => void;
  busy: boolean;
  error: Error | null;
  failure: string | undefined;
  reset: () => void;
}

/** Sends a change that takes one click and no form. */
export function useOneClickChange({ failed, send, onDone }: OneClickOptions): OneClickChange {
  const change = useChange(failed);
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: () => change(send),
    onSuccess: (confirmation) => onDone?.(confirmation),
  });
  const failure = error ? changeFailureText(error, failed) : undefined;
  return { run: () => mutate(), busy: isPending, error, failure, reset };
}
