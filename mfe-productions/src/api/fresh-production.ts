import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';

export async function fetchProduction(id: string): Promise<Production> {
  return (await call('GET /api/production/:id', { params: { id }, query: { brief: 'true' } })).production;
}

/** The reply is never taken from an earlier visit's cache, so a form does not start from old values. */
export function useFreshProduction(id: string, enabled = true): UseQueryResult<Production> {
  const queryKey = [...sharedQueryKeys.ownProductions, 'fresh', id];
  return useQuery({ queryKey, queryFn: () => fetchProduction(id), gcTime: 0, enabled });
}

export interface Original {
  production: Production;
  /** The copy uploads it anew, because the original's picture may be a colleague's, and is deleted with the original. */
  picture: File | undefined;
}

async function fetchPicture(img: string): Promise<File | undefined> {
  // oxlint-disable-next-line no-restricted-globals -- This only reads a file.
  const response = await fetch(new URL(img).pathname).catch(() => undefined);
  return response?.ok ? new File([await response.blob()], 'Billedet fra originalen') : undefined;
}

async function fetchOriginal(id: string): Promise<Original | null> {
  const production = await fetchProduction(id);
  if (!production.canManage) return null;
  return { production, picture: production.img ? await fetchPicture(production.img) : undefined };
}

/** Fetches the production that a new one is copied from. The result is null if the user does not manage it. */
export function useOriginal(id: string): UseQueryResult<Original | null> {
  return useQuery({
    queryKey: ['original', id],
    queryFn: () => fetchOriginal(id),
    enabled: id !== '',
    staleTime: Infinity,
    gcTime: 0,
  });
}
