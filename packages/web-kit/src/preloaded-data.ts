import type { CallName, Reply } from '@filmhold/contracts/calls';
import { callUrl } from '@filmhold/contracts/common/call-address';
import type { QueryKey, UseQueryResult } from '@tanstack/react-query';
import { call, type CallArguments } from './api.ts';
import { useQuery, useQueryClient } from './shared.ts';
import { PRELOADED_DATA_BLOCK_ID } from './shell-signals.ts';

let unused: Map<string, unknown> | undefined;

function inOneOrder(url: string): string {
  const { pathname, searchParams } = new URL(url, location.origin);
  searchParams.sort();
  return `${pathname}?${searchParams.toString()}`;
}

/** A reply that came with the document. It is given once, since it only gets older. */
function takePreloadedReply(url: string): unknown {
  if (!unused) {
    const replies = JSON.parse(document.getElementById(PRELOADED_DATA_BLOCK_ID)?.textContent ?? '{}') as object;
    unused = new Map(Object.entries(replies).map(([address, reply]) => [inOneOrder(address), reply]));
  }
  const key = inOneOrder(url);
  const reply = unused.get(key);
  unused.delete(key);
  return reply;
}

/**
 * Starts a query from the document's reply to a call, if there is one. That reply is a visitor's, so the query still
 * fetches. It is not `initialData`, which would come back when a login or logout resets the query.
 */
export function usePreloadedData<Name extends CallName>(
  queryKey: QueryKey,
  name: Name,
  ...input: CallArguments<Name>
): void {
  const queryClient = useQueryClient();
  const { params, query } = (input[0] ?? {}) as { params?: Record<string, string>; query?: object };
  const first = takePreloadedReply(callUrl(name, params, query));
  if (first) queryClient.setQueryData(queryKey, first);
}

export function usePreloadedQuery<Name extends CallName>(
  queryKey: QueryKey,
  name: Name,
  ...input: CallArguments<Name>
): UseQueryResult<Reply<Name>> {
  usePreloadedData(queryKey, name, ...input);
  return useQuery({ queryKey, queryFn: () => call(name, ...input) });
}
