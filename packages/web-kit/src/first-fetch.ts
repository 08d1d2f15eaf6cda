import type { UseQueryResult } from '@tanstack/react-query';

/**
 * For a form that waits for a query, but can do without it. `isLoading` alone is true again when a failed query is
 * refetched, and would take the form away.
 */
export const isFirstFetch = ({ isLoading, isFetched }: UseQueryResult): boolean => isLoading && !isFetched;
