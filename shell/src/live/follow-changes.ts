import { sharedQueryKeys } from '@filmhold/contracts/browser';
import type { QueryClient } from '@tanstack/react-query';
import { keepStreamOpen } from './keep-stream-open.ts';
import { refresher } from './refresher.ts';

/** Each kind of live update is the query key that it makes stale. */
export function followChanges(client: QueryClient, kinds: string[], signal: AbortSignal): void {
  const refreshUser = refresher(client, sharedQueryKeys.currentUser);
  const refreshers = new Map(kinds.map((kind) => [kind, refresher(client, [kind])]));

  keepStreamOpen(
    {
      onOpen: () => [...refreshers.values(), refreshUser].forEach((refresh) => refresh()),
      onChange({ changed }) {
        // A service may be released before the remote that shows its kind.
        refreshers.get(changed)?.();
        refreshUser();
      },
      // The usual reason is that the session has ended.
      onRefused: refreshUser,
    },
    signal,
  );
}
