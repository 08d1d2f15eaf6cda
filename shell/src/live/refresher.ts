import type { Query, QueryClient, QueryKey } from '@tanstack/react-query';

/**
 * Gives a function that refetches the queries below a key. A fetch that is under way may have read before the change,
 * so another follows it. A burst of changes costs one fetch at a time, and none is cancelled.
 */
export function refresher(client: QueryClient, queryKey: QueryKey, predicate?: (query: Query) => boolean): () => void {
  const joining = { cancelRefetch: false };
  let due = false;
  let running = false;

  async function run(): Promise<void> {
    running = true;
    while (due) {
      await client.refetchQueries({ queryKey, predicate, fetchStatus: 'fetching' }, joining);
      due = false;
      await client.invalidateQueries({ queryKey, predicate }, joining);
    }
    running = false;
  }

  return () => {
    due = true;
    if (!running) void run();
  };
}
