import { type ApplicationStatus, applicationStatuses } from './labels.ts';

export interface Filter {
  label: string;
  /** A filter without this finds every status. */
  statuses?: ApplicationStatus[];
}

/** The keys are the values of `?vis=` in the URL. */
export const filters = {
  alle: { label: 'Alle' },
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
