import * as pages from '@filmhold/contracts/production/pages';
import { buttonClass } from '@filmhold/ui/button.tsx';
import { EmptyState } from '@filmhold/ui/empty-state.tsx';
import { ErrorState } from '@filmhold/ui/error-state.tsx';
import { isRefusal } from '@filmhold/web-kit/api-error.ts';
import { Link } from '@filmhold/web-kit/shared.ts';
import type { ReactNode } from 'react';

/** Explains why a page has no production to manage: it could not be fetched, is gone, or is someone else's. */
export function LoadFailure({
  query: { error, refetch },
}: {
  query: { error: Error | null; refetch: () => unknown };
}): ReactNode {
  if (error && !isRefusal(error, 404)) {
    return <ErrorState title="Kunne ikke hente produktionen." onRetry={() => void refetch()} />;
  }
  const ownProductions = (
    <Link to={pages.ownProductions} className={buttonClass({ variant: 'secondary' })}>
      Se dine produktioner
    </Link>
  );
  return (
    <EmptyState title="Du har ikke adgang til denne produktion." action={ownProductions}>
      Den er slettet, eller den hører til en anden profil.
    </EmptyState>
  );
}
