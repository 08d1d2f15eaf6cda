import type { LiveChange } from '@filmhold/contracts/common/live';
import type { LiveMeta } from '@filmhold/web-kit/live-changes.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import type { Query, QueryClient } from '@tanstack/react-query';
import { keepStreamOpen } from './keep-stream-open.ts';
import { refresher } from './refresher.ts';

function patcherOf(query: Query): LiveMeta['onLiveChange'] | undefined {
  return query.isActive() ? (query.meta as LiveMeta | undefined)?.onLiveChange : undefined;
}

/** Each kind of live update is the query key that it makes stale. */
export function followChanges(client: QueryClient, kinds: string[], signal: AbortSignal): void {
  const refreshUser = refresher(client, sharedQueryKeys.currentUser);
  const refreshers = new Map(kinds.map((kind) => [kind, refresher(client, [kind], (query) => !patcherOf(query))]));

  function apply(change: LiveChange): void {
    for (const query of client.getQueryCache().findAll({ queryKey: [change.changed] })) patcherOf(query)?.(change);
    // A service may be released before the remote that shows its kind.
    refreshers.get(change.changed)?.();
  }

  keepStreamOpen(
    {
      onOpen() {
        for (const changed of kinds) apply({ changed } as LiveChange);
        refreshUser();
      },
      onChange(change) {
        apply(change);
        refreshUser();
      },
      // The usual reason is that the session has ended.
      onRefused: refreshUser,
    },
    signal,
  );
}
