import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import type { ReactNode } from 'react';
import { type ListQuery, useRefreshProductions } from '../../api/productions.ts';
import type { Filters, Search } from '../../model/search.ts';
import { AlertOffer } from '../../worker/job-alerts/alert-offer.tsx';

const TITLE = 'Ingen produktioner fundet.';

interface Props {
  list: ListQuery;
  search: Search;
  chosen: Filters;
  action: ReactNode;
  children: ReactNode;
}

/** Fills a list that has no results. It offers a retry if the fetch failed, and otherwise a job alert. */
export function NothingFound({ list, search, chosen, action, children }: Props): ReactNode {
  // Whatever else the page lists has failed for the same reason.
  const refresh = useRefreshProductions();
  if (list.isError && !isRefusal(list.error, 400)) {
    return (
      <ErrorState title={TITLE} onRetry={() => void refresh()}>
        Vi kunne ikke hente opslagene lige nu.
      </ErrorState>
    );
  }
  // A search that the server refuses cannot become an alert either.
  const offer = !list.isError && <AlertOffer searched={search} chosen={chosen} />;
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
