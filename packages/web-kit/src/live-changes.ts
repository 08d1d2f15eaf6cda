import type { LiveChange } from '@filmhold/contracts/common/live';
import type { QueryClient, QueryKey } from '@tanstack/react-query';
import { useState } from 'react';
import { useQueryClient } from './shared.ts';

/** One write can cause several live updates, which then cost one fetch. */
const GATHER_MS = 50;

/** A query with this `meta` is handed the live changes of its kind. The shell refetches any other query whole. */
export type LiveMeta = { onLiveChange: (change: LiveChange) => void };

/** Fetches what has changed and puts it in the cache, or resolves to `refetch` to have the query fetched whole. */
type Patch = (changes: LiveChange[]) => Promise<'refetch' | void>;

/** Runs one patch at a time, and never beside a fetch of the query, whose older reply would undo it. */
export function liveMeta(client: QueryClient, queryKey: QueryKey, patch: Patch): LiveMeta {
  const exactly = { queryKey, exact: true };
  const waiting: LiveChange[] = [];
  let running = false;

  async function run(): Promise<void> {
    running = true;
    while (waiting.length > 0) {
      await new Promise((resolve) => setTimeout(resolve, GATHER_MS));
      await client.refetchQueries({ ...exactly, fetchStatus: 'fetching' }, { cancelRefetch: false });
      const changes = waiting.splice(0);
      const isLoaded = client.getQueryState(queryKey)?.status === 'success';
      const outcome = isLoaded ? await patch(changes).catch(() => 'refetch') : 'refetch';
      if (outcome === 'refetch') await client.invalidateQueries(exactly);
    }
    running = false;
  }

  return {
    onLiveChange(change) {
      waiting.push(change);
      if (!running) void run();
    },
  };
}

/** `liveMeta` for as long as a component lives, so the key must not change. */
export function useLiveMeta(queryKey: QueryKey, patch: Patch): LiveMeta {
  const client = useQueryClient();
  return useState(() => liveMeta(client, queryKey, patch))[0];
}
