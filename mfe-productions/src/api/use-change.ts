import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useMutation, useQueryClient } from '@filmhold/web-kit/shared.ts';
import { useEffect, useRef } from 'react';
import { useRefreshProductions } from './productions.ts';
import { cannotVerify, changeFailureText, type Send, sendChange, type Verify } from './send-change.ts';

/**
 * Returns a function that sends a change, refetches what it may have changed and resolves to the confirmation.
 * The browser warns if the tab is closed meanwhile, and a failure is still shown if the user has left the page.
 */
export function useChange(failed: string): (send: Send, verify?: Verify) => Promise<string> {
  const queryClient = useQueryClient();
  const refreshPublic = useRefreshProductions();
  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  async function refresh(): Promise<void> {
    await Promise.all([refreshPublic(), queryClient.invalidateQueries({ queryKey: sharedQueryKeys.ownProductions })]);
  }

  return async (send, verify) => {
    const sending = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), { signal: sending.signal });
    try {
      const confirmation = await sendChange(send, verify).finally(() => sending.abort());
      await refresh();
      return confirmation;
    } catch (error) {
      // Another manager or the applicant may have changed it first.
      void refresh();
      // A browser alert, because the user may be on another remote's page.
      if (!isMounted.current) alert(changeFailureText(error, failed));
      throw error;
    }
  };
}

interface OneClickOptions {
  /** Shown when sending fails, before the server's reason. */
  failed: string;
  send: Send;
  verify?: Verify;
  onDone?: (confirmation: string) => void;
}

interface OneClickChange {
  run: () => void;
  busy: boolean;
  failure: string | undefined;
  reset: () => void;
}

/** A change that takes one click and no form. */
export function useOneClickChange({ failed, send, verify = cannotVerify, onDone }: OneClickOptions): OneClickChange {
  const change = useChange(failed);
  const { mutate, isPending, error, reset } = useMutation({
    // Sent at once, also offline. A paused change would go out later, when no one expects it.
    networkMode: 'always',
    mutationFn: () => change(send, verify),
    onSuccess: (confirmation) => onDone?.(confirmation),
  });
  const failure = error ? changeFailureText(error, failed) : undefined;
  return { run: () => mutate(), busy: isPending, failure, reset };
}
