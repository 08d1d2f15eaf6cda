import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import type { ReactNode } from 'react';
import type { ListQuery } from './queries.ts';

const TITLE = 'Ingen produktioner fundet.';

interface Props {
  list: ListQuery;
  action: ReactNode;
  children: ReactNode;
}

/** A failed list is an empty one too, but its next step is to try again. */
export function NothingFound({ list, action, children }: Props): ReactNode {
  if (list.isError && !isRefusal(list.error, 400)) {
    return (
      <ErrorState title={TITLE} onRetry={() => void list.refetch()}>
        Vi kunne ikke hente opslagene lige nu.
      </ErrorState>
    );
  }
  return (
    <EmptyState title={TITLE} action={action}>
      {children}
    </EmptyState>
  );
}
