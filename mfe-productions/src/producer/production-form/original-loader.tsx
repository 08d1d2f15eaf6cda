import { Banner } from '@filmhold/ui/banner.tsx';
import { useSearchParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { type Original, useOriginal } from '../../api/fresh-production.ts';
import { NoProduction } from '../no-production.tsx';

/** Gives a create form the production that `?kopi=` names, if any. */
export function OriginalLoader({ children }: { children: (original?: Original) => ReactNode }): ReactNode {
  const id = useSearchParams()[0].get('kopi') ?? '';
  const query = useOriginal(id);
  if (!id) return children();
  if (!query.data) return <NoProduction name="originalen" query={query} />;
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
