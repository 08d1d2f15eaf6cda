import { callUrl } from '@filmhold/contracts/common/call-address';
import type { Day } from '@filmhold/contracts/common/days';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import * as pages from '@filmhold/contracts/production/pages';
import { findRegionFilter } from '@filmhold/contracts/production/regions';
import { findRole } from '@filmhold/contracts/production/roles';

/** These filters are either on or off. Each has the label of its checkbox, and the words that name it when in use. */
export const switches = [
  { name: 'trainee', label: 'Kun nye i faget', inUse: 'Nye i faget' },
  { name: 'drivingLicence', label: 'Har kørekort', inUse: 'Kørekort' },
  { name: 'ownCar', label: 'Har egen bil', inUse: 'Egen bil' },
] as const;

/** As in the URL. '' means all, and an unknown value finds nothing. */
export type PeopleSearch = Record<
  'role' | 'location' | 'q' | 'free' | (typeof switches)[number]['name'] | 'page',
  string
>;

export function readPeopleSearch(params: URLSearchParams): PeopleSearch {
  const read = (name: string): string => params.get(name)?.trim() ?? '';
  const readSwitch = (name: string): string => (/^(true|1)$/i.test(read(name)) ? 'true' : '');
  const [role, location] = [read('role'), read('location')];
  return {
    role: findRole(role)?.id ?? role,
    location: findRegionFilter(location) ?? location,
    q: read('q'),
    free: read('free'),
    trainee: readSwitch('trainee'),
    drivingLicence: readSwitch('drivingLicence'),
    ownCar: readSwitch('ownCar'),
    page: Number(read('page')) > 1 ? read('page') : '',
  };
}

export const peoplePath = (search: Partial<PeopleSearch>): string => callUrl(`GET ${pages.people}`, {}, search);

/** Those that are days, so that a mistyped address cannot break the page. */
export function freeDaysIn({ free }: PeopleSearch): Day[] {
  return sortedDays(free.split(',').filter((day) => /^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day))));
}
