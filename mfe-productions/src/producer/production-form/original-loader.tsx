import type { Production } from '@filmhold/contracts/production/replies/production';
import { Banner } from '@filmhold/ui/banner.tsx';
import { Loading } from '@filmhold/ui/skeleton.tsx';
import { call } from '@filmhold/web-kit/api.ts';
import { useQuery, useSearchParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { LoadFailure } from '../load-failure.tsx';

export interface Original {
  production: Production;
  /** Uploaded anew, because the original's picture may be a colleague's, and is deleted with the original. */
  picture: File | undefined;
}

async function fetchPicture(img: string): Promise<File | undefined> {
  // oxlint-disable-next-line no-restricted-globals -- This only reads a file.
  const response = await fetch(new URL(img).pathname).catch(() => undefined);
  return response?.ok ? new File([await response.blob()], 'Billedet fra originalen') : undefined;
}

async function fetchOriginal(id: string): Promise<Original | null> {
  const { production } = await call('GET /api/production/:id', { params: { id } });
  if (!production.canManage) return null;
  return { production, picture: production.img ? await fetchPicture(production.img) : undefined };
}

/** Gives a create form the production that `?kopi=` names, if any. */
export function OriginalLoader({ children }: { children: (original?: Original) => ReactNode }): ReactNode {
  const id = useSearchParams()[0].get('kopi') ?? '';
  const query = useQuery({
    queryKey: ['original', id],
    queryFn: () => fetchOriginal(id),
    enabled: id !== '',
    staleTime: Infinity,
    gcTime: 0,
  });
  if (!id) return children();
  if (query.isPending) return <Loading label="Henter originalen…" />;
  if (!query.data) return <LoadFailure query={query} />;
  const { production, picture } = query.data;
  return (
    <>
      <Banner className="user-text">
        Kopi af „{production.title}“. Ansøgninger og passerede datoer følger ikke med.
        {production.img && !picture && ' Billedet kunne ikke kopieres.'}
      </Banner>
      {children(query.data)}
    </>
  );
}
