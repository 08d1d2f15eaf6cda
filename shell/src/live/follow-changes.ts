import { sharedQueryKeys } from '@filmhold/contracts/browser';
import type { LiveChange } from '@filmhold/contracts/live';
import type { QueryClient } from '@tanstack/react-query';
import { keepStreamOpen } from './keep-stream-open.ts';
import { refresher } from './refresher.ts';

export function followChanges(client: QueryClient, signal: AbortSignal): void {
  const refreshUser = refresher(client, sharedQueryKeys.currentUser);
  const refresh: Record<LiveChange['changed'], () => void> = {
    conversations: refresher(client, sharedQueryKeys.conversations),
    'own-applications': refresher(client, sharedQueryKeys.ownApplications),
    'own-productions': refresher(client, sharedQueryKeys.ownProductions),
  };

  keepStreamOpen(
    {
      onOpen: () => [...Object.values(refresh), refreshUser].forEach((each) => each()),
      onChange({ changed }) {
        // A newer gateway may name something that this build does not know.
        refresh[changed]?.();
        refreshUser();
      },
      // The usual reason is that the session has ended.
      onRefused: refreshUser,
    },
    signal,
  );
}
