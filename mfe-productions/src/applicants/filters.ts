import type { Application } from '@filmhold/contracts/calls/applications';
import { type ApplicationStatus, applicationStatuses, idsOf } from '@filmhold/contracts/hiring';
import { nameOf } from '../manage/staffing.ts';

interface Filter {
  label: string;
  statuses: ApplicationStatus[];
}

/** The keys are the values of `?vis=` in the URL. */
export const filters = {
  alle: { label: 'Alle', statuses: idsOf(applicationStatuses) },
  modtaget: { label: applicationStatuses.received, statuses: ['received'] },
  udvalgt: { label: applicationStatuses.shortlisted, statuses: ['shortlisted'] },
  hyret: { label: applicationStatuses.hired, statuses: ['hired'] },
  'ikke-valgt': { label: applicationStatuses.declined, statuses: ['declined'] },
  'trukket-tilbage': { label: applicationStatuses.withdrawn, statuses: ['withdrawn'] },
  'kan-hyres': { label: 'Kan hyres', statuses: ['shortlisted', 'received', 'declined'] },
} satisfies Record<string, Filter>;
export type FilterName = keyof typeof filters;

export const filterNames = Object.keys(filters) as FilterName[];

export const filterNamed = (name: string | null): FilterName => filterNames.find((id) => id === name) ?? 'alle';

const ORDER: ApplicationStatus[] = ['hired', 'shortlisted', 'received', 'withdrawn', 'declined'];

/** New ones first, then by status. Among the declined, those with a note are the likeliest replacements. */
function rank({ isNew, status, note }: Application): number {
  if (isNew && status !== 'declined') return -1;
  return ORDER.indexOf(status) + (status === 'declined' && !note ? 1 : 0);
}

const wasOnShortlist = ({ status, wasShortlisted }: Application): boolean =>
  status === 'shortlisted' || (status === 'declined' && wasShortlisted === true);

/** For when a hire has dropped out. The order is otherwise kept. */
export function shortlistFirst(applications: Application[]): Application[] {
  return applications.toSorted((one, other) => Number(wasOnShortlist(other)) - Number(wasOnShortlist(one)));
}

export function filterApplications(applications: Application[], filter: FilterName, search = ''): Application[] {
  const { statuses }: Filter = filters[filter];
  const words = search.toLowerCase().split(/\s+/);
  const matchesSearch = (application: Application): boolean => {
    const text = [nameOf(application), application.message, application.contactinfo, application.note].join(' ');
    return words.every((word) => text.toLowerCase().includes(word));
  };
  return applications
    .filter((application) => statuses.includes(application.status) && matchesSearch(application))
    .filter(({ unreachable }) => !(unreachable && filter === 'kan-hyres'))
    .sort((one, other) => rank(one) - rank(other));
}
