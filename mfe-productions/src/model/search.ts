import { findRegionFilter } from '@filmhold/contracts/production/regions';
import { findRole } from '@filmhold/contracts/production/roles';

/** An empty string means that the filter is not in use. */
export interface Filters {
  role: string;
  location: string;
  q: string;
  type: string;
  paid: '' | 'true';
  /** The range is given as two days. */
  from: string;
  to: string;
  sort: '' | 'shoot';
}

export interface Search extends Filters {
  page: number;
}

export const emptySearch: Search = {
  role: '',
  location: '',
  q: '',
  type: '',
  paid: '',
  from: '',
  to: '',
  sort: '',
  page: 1,
};

/** An unknown role, region or type is kept as typed, so that it finds nothing rather than everything. */
export function readSearch(params: URLSearchParams): Search {
  const role = params.get('role') || params.get('skills') || '';
  const location = params.get('location') ?? '';
  return {
    role: findRole(role)?.id ?? role,
    location: findRegionFilter(location) ?? location,
    q: params.get('q')?.trim() ?? '',
    type: params.get('type')?.toLowerCase() ?? '',
    paid: /^(true|1)$/i.test(params.get('paid') ?? '') ? 'true' : '',
    from: params.get('from') ?? '',
    to: params.get('to') ?? '',
    sort: params.get('sort') === 'shoot' ? 'shoot' : '',
    page: readPage(params),
  };
}

export function readPage(params: URLSearchParams): number {
  const page = Number(params.get('page'));
  return Number.isSafeInteger(page) && page > 1 ? page : 1;
}

export function searchPath(search: Partial<Search>): string {
  const { page, ...filters } = { ...emptySearch, ...search };
  const params = new URLSearchParams(Object.entries(filters).filter(([, value]) => value !== ''));
  if (page > 1) params.set('page', String(page));
  const query = params.toString();
  return query ? `/produktioner?${query}` : '/produktioner';
}
