import type { Alert } from './calls/alerts.ts';
import { productionTypes } from './labels.ts';
import { roleLabel } from './roles.ts';

export type AlertSearch = Pick<Alert, 'roles' | 'location' | 'q' | 'type' | 'paidOnly'>;

/** Describes in Danish everything in a search except its roles. */
export function describeFilters({ location, q, type, paidOnly }: Omit<AlertSearch, 'roles'>): string {
  const filters = [location || 'Hele Danmark', type && productionTypes[type], q && `„${q}“`, paidOnly && 'Kun lønnet'];
  return filters.filter(Boolean).join(' · ');
}

/** A job alert's search, as pages and mails name it: "Klipper · Fyn · Kun lønnet". */
export function describeSearch(search: AlertSearch): string {
  return `${search.roles.map(roleLabel).join(', ') || 'Alle fag'} · ${describeFilters(search)}`;
}
