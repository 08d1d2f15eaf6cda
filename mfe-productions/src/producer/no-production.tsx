import * as pages from '@filmhold/contracts/production/pages';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { NotLoaded } from '@filmhold/ui/not-loaded.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { ButtonLink } from '@filmhold/web-kit/button-link.tsx';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';

interface Props {
  /** What the page says that it is fetching, as in "holdet". */
  name: string;
  query: Pick<UseQueryResult, 'isPending' | 'error' | 'refetch'>;
}

/** Explains why a page has no production to manage: it is on its way, could not be fetched, is gone, or is someone else's. */
export function NoProduction({ name, query }: Props): ReactNode {
  if (query.isPending) return <NotLoaded name={name} query={query} />;
  if (query.error && !isRefusal(query.error, 404)) return <NotLoaded name="produktionen" query={query} />;
  const ownProductions = (
    <ButtonLink to={pages.ownProductions} variant="secondary">
      Se dine produktioner
    </ButtonLink>
  );
  return (
    <EmptyState title="Du har ikke adgang til denne produktion." action={ownProductions}>
      Den er slettet, eller den hører til en anden profil.
    </EmptyState>
  );
}
