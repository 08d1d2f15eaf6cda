import { type ApplicationStatus, waitingStatuses } from '@filmhold/contracts/production/labels';
import * as pages from '@filmhold/contracts/production/pages';
import type { Application } from '@filmhold/contracts/production/replies/application';
import type { Gap } from '@filmhold/contracts/production/replies/gap';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { countApplications, type Tally } from '@filmhold/contracts/production/select-applicants';

export type Position = Production['positions'][number];

/** A position together with the production that it belongs to. */
export interface PositionScope {
  production: Production;
  position: Position;
}

export const nameOf = ({ fname, lname }: Application): string => `${fname} ${lname}`;

export const positionName = ({ label, title }: Position): string => (title ? `${label} (${title})` : label);

export const applicationsOf = ({ positions }: Production): Application[] =>
  positions.flatMap(({ applications }) => applications);

/** A reply that has no tally holds every application, so they can be counted here. */
export const tallyOf = ({ tally, applications }: Position): Tally => tally ?? countApplications(applications);

/** Whether all the position's applications have been fetched. A long list arrives in parts. */
export const isWhole = (position: Position): boolean => position.applications.length >= tallyOf(position).alle;

/** Counts the applications that these filters find in all the positions. */
export function countIn(positions: Position[], ...names: (keyof Tally)[]): number {
  return positions.map(tallyOf).reduce((sum, tally) => names.reduce((more, name) => more + tally[name], sum), 0);
}

export const waitingCount = (...positions: Position[]): number => countIn(positions, 'modtaget', 'udvalgt');

/** Finds the applications with one of these statuses, among those that have been fetched. */
export function withStatus({ applications }: Position, ...statuses: ApplicationStatus[]): Application[] {
  return applications.filter(({ status }) => statuses.includes(status));
}

export const waitingApplications = (position: Position): Application[] => withStatus(position, ...waitingStatuses);

export const hasVacancy = ({ hired, count }: Position): boolean => hired < count;

export const canBeWrittenTo = ({ blocked, unreachable }: Application): boolean => !blocked && !unreachable;

export function positionState(production: Production, position: Position): 'Åben' | 'Besat' | 'Lukket' {
  if (!hasVacancy(position)) return 'Besat';
  return position.filled || production.status === 'closed' ? 'Lukket' : 'Åben';
}

/** Whether the position takes applications. Without a role, it answers for the whole production. */
export function isOpen(production: Production, role?: string): boolean {
  const position = production.positions.find((other) => other.role === role);
  return position ? positionState(production, position) === 'Åben' : production.status === 'open';
}

export const gapsIn = ({ gaps = [] }: Production, { role }: Position): Gap[] => gaps.filter((gap) => gap.role === role);

const gapReasons = {
  'dropped-out': 'har meldt fra som',
  absent: 'er fraværende',
  'not-moved': 'er ikke flyttet med som',
};

/** The result reads like "Alma Test har meldt fra som Fotograf." */
export const describeGap = ({ name, role, reason }: Gap): string => `${name} ${gapReasons[reason]} ${roleLabel(role)}.`;

/** Counts the places that are taken, without stand-ins. */
export const placesTaken = ({ positions }: Production): number => positions.reduce((sum, { hired }) => sum + hired, 0);

export function describeStaffing(production: Production): string {
  const places = production.positions.reduce((sum, { count }) => sum + count, 0);
  return `${placesTaken(production)} af ${places} på plads`;
}

export const rebookPath = (id: string): string => `${pages.production(id)}/book-igen`;
