import type { Reply } from '@filmhold/contracts/calls';
import * as pageSize from '@filmhold/contracts/production/page-size';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { call } from '@filmhold/web-kit/api.ts';
import * as sharedQueryKeys from '@filmhold/web-kit/query-keys.ts';
import type { InfiniteData, QueryClient } from '@tanstack/react-query';
import { applicationsOf, isWhole } from '../model/staffing.ts';

export type OwnPage = Reply<'GET /api/profileproductions'>;

export const OWN_LIST_KEY = [...sharedQueryKeys.ownProductions, 'list'];

/** One production with just these applications. Undefined if it is deleted, or is not the user's to manage. */
export async function fetchManaged(
  productionId: string,
  applicationIds: string[],
  visit?: string,
): Promise<Production | undefined> {
  const query = { productionId, applicationIds: applicationIds.join(), visit, brief: 'true', peek: 'true' };
  return (await call('GET /api/profileproductions', { query })).productions[0];
}

/** The production, with those of `other`'s applications added that it lacks and that are not among `exceptIds`. */
export function withApplicationsOf(production: Production, other: Production, exceptIds: string[] = []): Production {
  const skipped = new Set([...applicationsOf(production).map(({ _id }) => _id), ...exceptIds]);
  const positions = production.positions.map((position) => {
    const others = other.positions.find(({ role }) => role === position.role)?.applications ?? [];
    const added = isWhole(position) ? [] : others.filter(({ _id }) => !skipped.has(_id));
    return { ...position, applications: [...position.applications, ...added] };
  });
  return { ...production, positions };
}

/** `undefined` from `change` removes it from the list. */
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

/** Fetches these applications too, a reply's worth at a time. */
export async function withMore(production: Production, ids: string[], visit: string): Promise<Production> {
  if (ids.length === 0 || production.positions.every(isWhole)) return production;
  const more = await fetchManaged(production.id, ids.slice(0, pageSize.applications), visit);
  return more ? withMore(withApplicationsOf(production, more), ids.slice(pageSize.applications), visit) : production;
}
