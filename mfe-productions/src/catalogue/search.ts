import { findRegionFilter } from '@filmhold/contracts/regions';
import { findRole } from '@filmhold/contracts/roles';

/** '' means all. */
export interface Filters {
  role: string;
  location: string;
}

export interface Search extends Filters {
  page: number;
}

export const everything: Search = { role: '', location: '', page: 1 };

/** An unknown role or region is kept as typed, so that it finds nothing rather than everything. */
export function readSearch(params: URLSearchParams): Search {
  const role = params.get('role') || params.get('skills') || '';
  const location = params.get('location') ?? '';
  const page = Number(params.get('page'));
  return {
    role: findRole(role)?.id ?? role,
    location: findRegionFilter(location) ?? location,
    page: Number.isSafeInteger(page) && page > 1 ? page : 1,
  };
}

export function searchPath(search: Partial<Search>): string {
  const { page, ...filters } = { ...everything, ...search };
  const params = new URLSearchParams(Object.entries(filters).filter(([, value]) => value !== ''));
  if (page > 1) params.set('page', String(page));
  const query = params.toString();
  return query ? `/produktioner?${query}` : '/produktioner';
}
