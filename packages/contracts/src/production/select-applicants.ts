// The board filters a short list by itself and asks the service about a long one, so both use these rules.
import { matcherFor } from '../common/match-words.ts';
import { type Filter, type FilterName, filterNames, filters } from './applicant-filters.ts';
import type { ApplicationStatus, Requirement } from './labels.ts';
import type { Application } from './replies/application.ts';
import { type Match, matchOf } from './requirements.ts';

export type Countable = Pick<Application, 'status' | 'isNew' | 'unreachable'>;

/** How many applications each filter finds, and how many are new. */
export type Tally = Record<FilterName | 'nye', number>;

function passes({ status, unreachable }: Countable, name: FilterName): boolean {
  const { statuses }: Filter = filters[name];
  return (statuses?.includes(status) ?? true) && !(unreachable && name === 'kan-hyres');
}

export function countApplications(applications: Countable[]): Tally {
  const counts = filterNames.map((name) => [name, applications.filter((each) => passes(each, name)).length]);
  return { ...Object.fromEntries(counts), nye: applications.filter(({ isNew }) => isNew).length };
}

const STATUS_ORDER: ApplicationStatus[] = ['hired', 'shortlisted', 'received', 'withdrawn', 'declined'];

/**
 * New applications come first, and the rest by status. Among the declined, those with a note are the likeliest
 * replacements.
 */
function rank({ isNew, status, note }: Application): number {
  if (isNew && status !== 'declined') return -1;
  return STATUS_ORDER.indexOf(status) + (status === 'declined' && !note ? 1 : 0);
}

const wasOnShortlist = ({ status, wasShortlisted }: Application): number =>
  Number(status === 'shortlisted' || (status === 'declined' && wasShortlisted === true));

type Comparison = (one: Application, other: Application) => number;

const newest: Comparison = (one, other) => other.createdAt.localeCompare(one.createdAt);
const status: Comparison = (one, other) => rank(one) - rank(other) || newest(one, other);

export const orders = {
  newest,
  status,
  /** This order helps to find a replacement when a hire has dropped out. */
  shortlist: (one, other) => wasOnShortlist(other) - wasOnShortlist(one) || status(one, other),
} satisfies Record<string, Comparison>;

export interface ApplicantSearch {
  filter: FilterName;
  order: keyof typeof orders;
  q?: string;
  match?: Match;
}

export function selectApplications(
  positions: { requires: Requirement[]; applications: Application[] }[],
  { filter, order, q = '', match }: ApplicantSearch,
): Application[] {
  const matches = matcherFor(q);
  const hasWords = ({ fname, lname, message, contactinfo, note }: Application): boolean =>
    matches(fname, lname, message, contactinfo, note);
  return positions
    .flatMap(({ requires, applications }) => applications.filter((each) => !match || matchOf(requires, each) === match))
    .filter((each) => passes(each, filter) && hasWords(each))
    .sort(orders[order]);
}
