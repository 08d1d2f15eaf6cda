import type { Reply } from '@filmhold/contracts/calls';
import * as maxCount from '@filmhold/contracts/production/max-count';
import type { Application } from '@filmhold/contracts/production/replies/application';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { type ApplicantSearch, selectApplications } from '@filmhold/contracts/production/select-applicants';
import { call } from '@filmhold/web-kit/api.ts';
import { keepPreviousData, useQuery, useQueryClient } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { use, useId } from 'react';
import { applicationsOf, hasVacancy, isWhole, type Position, withStatus } from '../model/staffing.ts';
import { placesLeft } from '../model/summaries.ts';
import { changeCached, fetchManaged, withApplicationsOf, withMore } from './own-productions-cache.ts';
import { VisitContext } from './own-productions.ts';

export type Listed = Pick<Application, '_id' | 'status'>;

/**
 * Lists the applications that a selection found in these positions when it was chosen, or at the last `refetch`.
 * Live updates leave the list alone, so that nothing moves while a manager works.
 */
export function useApplicationOrder(
  { id }: Production,
  positions: Position[],
  selection: ApplicantSearch,
): UseQueryResult<Listed[]> {
  const visit = use(VisitContext);
  const role = positions.length === 1 ? positions[0]?.role : undefined;
  const findHere = (): Listed[] | undefined =>
    positions.every(isWhole) ? selectApplications(positions, selection) : undefined;
  async function askService(): Promise<Listed[]> {
    const query = { ...selection, role, visit };
    return (await call('GET /api/production/:id/applicants', { params: { id }, query })).applications;
  }

  return useQuery({
    queryKey: ['application-order', useId(), id, role, selection.filter, selection.match, selection.q],
    queryFn: () => findHere() ?? askService(),
    initialData: findHere,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    gcTime: 0,
  });
}

/** Fetches these applications into the cached production. The query itself holds no data. */
export function useMissingApplications(production: Production, missing: string[]): UseQueryResult<null> {
  const client = useQueryClient();
  const visit = use(VisitContext);
  return useQuery({
    queryKey: ['application-cards', missing],
    async queryFn() {
      const more = await withMore(production, missing, visit);
      const known = applicationsOf(production).map(({ _id }) => _id);
      changeCached(client, production.id, (cached) => withApplicationsOf(cached, more, known));
      return null;
    },
    enabled: missing.length > 0,
    staleTime: Infinity,
    gcTime: 0,
  });
}

type ApplicantProfile = Reply<'GET /api/production/:id/applicant-profiles'>['applicants'][number];

/** The cards whose application ids are in one `batch` share one request. */
export function useApplicantProfile(
  id: string,
  applicationId: string,
  batch: string,
): UseQueryResult<ApplicantProfile | undefined> {
  return useQuery({
    queryKey: ['applicant-profiles', id, batch],
    queryFn: () =>
      call('GET /api/production/:id/applicant-profiles', {
        params: { id },
        query: { applicationIds: batch },
      }),
    select: ({ applicants }) => applicants.find((each) => each.applicationId === applicationId),
    placeholderData: keepPreviousData,
  });
}

export interface Candidate {
  position: Position;
  application: Application;
  /** Whether the position has a place for each of its shortlisted applicants. */
  fits: boolean;
}

async function fetchCandidates({ id }: Production): Promise<Candidate[]> {
  const query = { filter: 'udvalgt' } as const;
  const { applications } = await call('GET /api/production/:id/applicants', { params: { id }, query });
  const ids = applications.slice(0, maxCount.hiresAtOnce).map(({ _id }) => _id);
  const positions = (await fetchManaged(id, ids))?.positions.filter(hasVacancy) ?? [];
  return positions.flatMap((position) => {
    const hireable = withStatus(position, 'shortlisted').filter(({ unreachable }) => !unreachable);
    // When there are more applicants than places, the manager must choose among them.
    return hireable.map((application) => ({ position, application, fits: hireable.length <= placesLeft(position) }));
  });
}

export function useShortlist(production: Production): UseQueryResult<Candidate[]> {
  return useQuery({
    queryKey: ['shortlist', production.id],
    queryFn: () => fetchCandidates(production),
    staleTime: Infinity,
    gcTime: 0,
  });
}
