import * as pages from '@filmhold/contracts/production/pages';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { ReactNode } from 'react';

/** Stands in for a worker's empty list, and leads to the open positions. */
export function NothingYet({ title, children }: { title: string; children: string }): ReactNode {
  const browse = <ButtonLink to={pages.productions}>Se ledige stillinger</ButtonLink>;
  return (
    <EmptyState title={title} action={browse}>
      {children}
    </EmptyState>
  );
}
