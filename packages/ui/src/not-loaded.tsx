import type { ReactNode } from 'react';
import { ErrorState } from './error-state.tsx';
import { Loading } from './skeleton.tsx';

interface Props {
  /** The name follows "Henter" and "Kunne ikke hente", as in "dine ansøgninger". */
  name: string;
  query: { isPending: boolean; refetch: () => unknown };
}

/** Stands in for data that a query does not have. It shows the wait, or else the failure and a way to try again. */
export function NotLoaded({ name, query }: Props): ReactNode {
  if (query.isPending) return <Loading label={`Henter ${name}…`} />;
  return <ErrorState title={`Kunne ikke hente ${name}.`} onRetry={query.refetch} />;
}
