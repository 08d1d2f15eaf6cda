import type { Reply } from '@filmhold/contracts/calls';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import type { InfiniteData, QueryClient } from '@tanstack/react-query';
import { applicationsOf, isWhole } from '../model/staffing.ts';

export type OwnPage = Reply<'GET /api/profileproductions'>;

export const OWN_LIST_KEY = [...sharedQueryKeys.ownProductions, 'list'];

/** Fetches a production with only these applications. It is undefined if it is gone or the user does not manage it. */
export async function fetchManaged(
  productionId: string,
  applicationIds: string[],
  visit?: string,
): Promise<Production | undefined> {
  const query = { productionId, applicationIds: applicationIds.join(), visit, brief: 'true', peek: 'true' };
  return (await call('GET /api/profileproductions', { query })).productions[0];
}

/** Adds to the production those of `other`'s applications that it lacks, except the ones in `exceptIds`. */
export function withApplicationsOf(production: Production, other: Production, exceptIds: string[] = []): Production {
  const skipped = new Set([...applicationsOf(production).map(({ _id }) => _id), ...exceptIds]);
  const positions = production.positions.map((position) => {
    const others = other.positions.find(({ role }) => role === position.role)?.applications ?? [];
    const added = isWhole(position) ? [] : others.filter(({ _id }) => !skipped.has(_id));
    return { ...position, applications: [...position.applications, ...added] };
  });
  return { ...production, positions };
}

/** Changes one production in the cached lists. If `change` returns undefined, the production is removed. */
export function changeCached(
  client: QueryClient,
  productionId: string,
  change: (cached: Production) => Production | undefined,
): void {
  const changePage = (page: OwnPage): OwnPage => ({
    ...page,
    productions: page.productions.flatMap((each) => (each.id === productionId ? (change(each) ?? []) : each)),
  });
  client.setQueriesData<InfiniteData<OwnPage>>(
    { queryKey: OWN_LIST_KEY },
    (list) => list && { ...list, pages: list.pages.map(changePage) },
  );
}

/** Adds these applications to the production, and fetches as many at a time as one reply holds. */
export async function withMore(production: Production, ids: string[], visit: string): Promise<Production> {
  if (ids.length === 0 || production.positions.every(isWhole)) return production;
  const more = await fetchManaged(production.id, ids.slice(0, pageSize.applications), visit);
  return more ? withMore(withApplicationsOf(production, more), ids.slice(pageSize.applications), visit) : production;
}
