import type { Application } from '@filmhold/contracts/calls/applications';
import type { Production } from '@filmhold/contracts/calls/production-reply';
import { type ApplicationStatus, waitingStatuses } from '@filmhold/contracts/hiring';
import { hasPassed } from '../shared/has-passed.ts';

export type Position = Production['positions'][number];

export const nameOf = ({ fname, lname }: Application): string => `${fname} ${lname}`;

export const positionName = ({ label, title }: Position): string => (title ? `${label} (${title})` : label);

export function withStatus({ applications }: Position, ...statuses: ApplicationStatus[]): Application[] {
  return applications.filter(({ status }) => statuses.includes(status));
}

export const waitingApplications = (position: Position): Application[] => withStatus(position, ...waitingStatuses);

export function haveAnswers({ positions }: Production, applications: Application[]): boolean {
  const waiting = new Set(positions.flatMap(waitingApplications).map(({ _id }) => _id));
  return applications.every(({ _id }) => !waiting.has(_id));
}

export const hiredCount = (position: Position): number => position.hired ?? withStatus(position, 'hired').length;

export const hasVacancy = (position: Position): boolean => hiredCount(position) < position.count;

export const canBeWrittenTo = ({ blocked, unreachable }: Application): boolean => !blocked && !unreachable;

export function positionState(production: Production, position: Position): 'Åben' | 'Besat' | 'Lukket' {
  if (!hasVacancy(position)) return 'Besat';
  return position.filled || production.status === 'closed' ? 'Lukket' : 'Åben';
}

/** Whether one position, or without a role the whole production, takes applications. */
export function isOpen(production: Production, role?: string): boolean {
  const position = production.positions.find((other) => other.role === role);
  return position ? positionState(production, position) === 'Åben' : production.status === 'open';
}

/** Hires who have withdrawn, for as long as their place is empty and the shoot is not over. */
export function dropOuts({ shootEnd }: Production, position: Position): Application[] {
  return hasVacancy(position) && !hasPassed(shootEnd) ? withStatus(position, 'withdrawn') : [];
}

export function dropOutText(production: Production, position: Position): string {
  const names = new Intl.ListFormat('da').format(dropOuts(production, position).map(nameOf));
  return `${names} har trukket sig som ${positionName(position)}.`;
}
