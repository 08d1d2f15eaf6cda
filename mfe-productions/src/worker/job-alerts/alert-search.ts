import type { BodyInput } from '@filmhold/contracts/calls';
import type { Alert } from '@filmhold/contracts/production/calls/alerts';
import type { AlertSearch } from '@filmhold/contracts/production/describe-search';
import { emptySearch, type Filters } from '../../model/search.ts';

export function alertFor({ role, location, q, type, paid }: Filters): AlertSearch & BodyInput<'POST /api/alerts'> {
  const search = { roles: role ? [role] : [], location, q: q.trim(), type: (type || null) as Alert['type'] };
  return { ...search, paidOnly: paid === 'true', frequency: 'instant' };
}

/** Gives one search for each of the alert's roles. Only the API can make an alert with more than one. */
export function searchesOf({ roles, location, q, type, paidOnly }: Alert): Filters[] {
  const shared = { location: location ?? '', q: q ?? '', type: type ?? '', paid: paidOnly ? 'true' : '' } as const;
  return (roles.length > 0 ? roles : ['']).map((role) => ({ ...emptySearch, role, ...shared }));
}
