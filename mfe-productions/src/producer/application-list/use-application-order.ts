import type { Application } from '@filmhold/contracts/production/replies/application';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { type ApplicantSearch, selectApplications } from '@filmhold/contracts/production/select-applicants';
import { call } from '@filmhold/web-kit/api.ts';
import { keepPreviousData, useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { use, useId } from 'react';
import { VisitContext } from '../../api/own-productions.ts';
import { isWhole, type Position } from '../../model/staffing.ts';

type Listed = Pick<Application, '_id' | 'status'>;

/**
 * Which applications a selection finds in these positions, as they were when it was chosen or `refetch` was last called.
 * Live changes leave it alone, so that nothing moves while a manager works.
 */
export function useApplicationOrder(
  { id }: Production,
  positions: Position[],
  selection: ApplicantSearch,
): UseQueryResult<Listed[]> {
  const visit = use(VisitContext);
  const role = positions.length === 1 ? positions[0]?.role : undefined;
  const fetched = positions.flatMap(({ applications }) => applications);
  const findHere = (): Listed[] | undefined =>
    positions.every(isWhole) ? selectApplications(fetched, selection) : undefined;
  async function askService(): Promise<Listed[]> {
    const query = { ...selection, role, visit };
    return (await call('GET /api/production/:id/applicants', { params: { id }, query })).applications;
  }

  return useQuery({
    queryKey: ['application-order', useId(), id, role, selection.filter, selection.q],
    queryFn: () => findHere() ?? askService(),
    initialData: findHere,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
}
