import type { Application } from '@filmhold/contracts/production/replies/application';
import { call } from '@filmhold/web-kit/api.ts';
import { useQuery } from '@filmhold/web-kit/shared.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { applicationsOf, type PositionScope } from '../model/staffing.ts';
import { fetchManaged } from './own-productions-cache.ts';

const MOST = 25;

/** Fetches the position's likeliest applicants who are not hired, the shortlisted first. It marks none of them as seen. */
export function useOtherApplicants({
  production: { id },
  position: { role },
}: PositionScope): UseQueryResult<Application[]> {
  return useQuery({
    queryKey: ['other-applicants', id, role],
    async queryFn() {
      const query = { role, filter: 'kan-hyres', order: 'shortlist' } as const;
      const { applications } = await call('GET /api/production/:id/applicants', { params: { id }, query });
      const ids = applications.slice(0, MOST).map(({ _id }) => _id);
      const production = ids.length > 0 ? await fetchManaged(id, ids) : undefined;
      const fetched = production ? applicationsOf(production) : [];
      return ids.flatMap((wanted) => fetched.find(({ _id }) => _id === wanted) ?? []);
    },
    gcTime: 0,
  });
}
