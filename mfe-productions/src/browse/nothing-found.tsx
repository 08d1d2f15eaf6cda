import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import type { ReactNode } from 'react';
import { AlertOffer } from '../alerts/alert-offer.tsx';
import type { ListQuery } from '../shared/queries.ts';
import type { Search } from '../shared/search.ts';

const TITLE = 'Ingen produktioner fundet.';

interface Props {
  list: ListQuery;
  search: Search;
  action: ReactNode;
  children: ReactNode;
}

/** For a list with no results. If the fetch failed it offers a retry, and otherwise an alert. */
export function NothingFound({ list, search, action, children }: Props): ReactNode {
  if (list.isError && !isRefusal(list.error, 400)) {
    return (
      <ErrorState title={TITLE} onRetry={() => void list.refetch()}>
        Vi kunne ikke hente opslagene lige nu.
      </ErrorState>
    );
  }
  // A search that the server refuses cannot become an alert either.
  const offer = !list.isError && <AlertOffer search={search} />;
  return (
    <EmptyState
      title={TITLE}
      action={
        <>
          {offer}
          {action}
        </>
      }
    >
      {children}
    </EmptyState>
  );
}
