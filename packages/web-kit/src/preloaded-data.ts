import type { CallName, Reply } from '@filmhold/contracts/calls';
import { callUrl } from '@filmhold/contracts/common/call-address';
import type { QueryKey, UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import { call, type CallArguments } from './api.ts';
import { useQuery, useQueryClient } from './shared.ts';
import { PRELOADED_DATA_BLOCK_ID } from './shell-signals.ts';

function inOneOrder(url: string): string {
  const [path, query] = url.split('?');
  const parameters = new URLSearchParams(query);
  parameters.sort();
  return `${path}?${parameters.toString()}`;
}

export function repliesByUrl(firstData: object): Map<string, unknown> {
  return new Map(Object.entries(firstData).map(([url, reply]) => [inOneOrder(url), reply]));
}

/** A browser has the replies from its document. The server provides those of each page that it renders. */
export const PreloadedReplies = createContext(
  repliesByUrl(JSON.parse(globalThis.document?.getElementById(PRELOADED_DATA_BLOCK_ID)?.textContent ?? '{}')),
);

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
  const unused = use(PreloadedReplies);
  const url = inOneOrder(callUrl(name, params, query));
  if (unused.has(url)) queryClient.setQueryData(queryKey, unused.get(url));
  // A reply is used once, since it only gets older.
  unused.delete(url);
}

export function usePreloadedQuery<Name extends CallName>(
  queryKey: QueryKey,
  name: Name,
  ...input: CallArguments<Name>
): UseQueryResult<Reply<Name>> {
  usePreloadedData(queryKey, name, ...input);
  return useQuery({ queryKey, queryFn: () => call(name, ...input) });
}
