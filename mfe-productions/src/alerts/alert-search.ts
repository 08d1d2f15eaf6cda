import type { BodyInput } from '@filmhold/contracts/calls';
import type { Alert } from '@filmhold/contracts/calls/alerts';
import type { Filters } from '../shared/search.ts';

export function alertFor({ role, location, q, type, paid }: Filters): BodyInput<'POST /api/alerts'> {
  return { roles: role ? [role] : [], location, q, type, paidOnly: paid === 'true', frequency: 'instant' };
}

/** One search for each of the alert's roles. Only the API can make an alert with more than one. */
export function searchesOf({ roles, location, q, type, paidOnly }: Alert): Filters[] {
  const shared = { location: location ?? '', q: q ?? '', type: type ?? '', paid: paidOnly ? 'true' : '' } as const;
  return (roles.length > 0 ? roles : ['']).map((role) => ({ role, ...shared }));
}
