import { useCurrentUser } from '@filmhold/web-kit/current-user.ts';
import { useQueryClient } from '@filmhold/web-kit/shared.ts';
import { useEffect } from 'react';

/** The code is loaded on demand, so a visitor never gets it. */
export function useLiveUpdates(kinds: string[]): void {
  const client = useQueryClient();
  const userId = useCurrentUser().user?.id;
  useEffect(() => {
    if (!userId) return undefined;
    const session = new AbortController();
    import('./follow-changes.ts').then(
      ({ followChanges }) => followChanges(client, kinds, session.signal),
      (error) => console.error('No live updates, only the polls', error),
    );
    return () => session.abort();
  }, [client, kinds, userId]);
}
