import { MAX_PAGE_SIZE } from '@filmhold/contracts/common/page-size';
import { Pagination } from '@filmhold/ui/pagination.tsx';
import { Navigate, useNavigate, useSearchParams } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';
import { readPage } from '../../model/search.ts';

export const usePage = (): number => readPage(useSearchParams()[0]);

/** Pagination for an admin list. If the current page no longer exists, it redirects to the last one. */
export function Paging({ total }: { total: number | undefined }): ReactNode {
  const page = usePage();
  const navigate = useNavigate();
  const [params] = useSearchParams();

  function withPage(next: number): { search: string } {
    const others = [...params].filter(([name]) => name !== 'page');
    return { search: new URLSearchParams(next > 1 ? [...others, ['page', String(next)]] : others).toString() };
  }

  if (total === undefined) return null;
  const pages = Math.max(1, Math.ceil(total / MAX_PAGE_SIZE));
  if (page > pages) return <Navigate replace to={withPage(pages)} />;
  return pages > 1 && <Pagination page={page} pages={pages} onPageChange={(next) => void navigate(withPage(next))} />;
}
