import { callUrl } from '@filmhold/contracts/common/call-address';
import type { Day } from '@filmhold/contracts/common/days';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import { findRegionFilter } from '@filmhold/contracts/production/regions';
import { findRole } from '@filmhold/contracts/production/roles';

/** As in the URL. '' means all, and an unknown value finds nothing. */
export type PeopleSearch = Record<'role' | 'location' | 'q' | 'free' | 'trainee' | 'page', string>;

export function readPeopleSearch(params: URLSearchParams): PeopleSearch {
  const read = (name: string): string => params.get(name)?.trim() ?? '';
  const [role, location] = [read('role'), read('location')];
  return {
    role: findRole(role)?.id ?? role,
    location: findRegionFilter(location) ?? location,
    q: read('q'),
    free: read('free'),
    trainee: /^(true|1)$/i.test(read('trainee')) ? 'true' : '',
    page: Number(read('page')) > 1 ? read('page') : '',
  };
}

export const peoplePath = (search: Partial<PeopleSearch>): string => callUrl(`GET ${pages.people}`, {}, search);

/** Those that are days, so that a mistyped address cannot break the page. */
export function freeDaysIn({ free }: PeopleSearch): Day[] {
  return sortedDays(free.split(',').filter((day) => /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day))));
}
