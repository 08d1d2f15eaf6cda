import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import { peopleByDay, presentDays } from '@filmhold/contracts/production/places';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { workDaysOf } from '@filmhold/contracts/production/terms';
import { roomIn } from '../../model/room.ts';
import { hasVacancy, type Position } from '../../model/staffing.ts';
import { placesLeft } from '../../model/summaries.ts';

/** Lists every day on which the production shoots or anyone on it works. */
export function allDays(production: Production, crew: CrewMember[]): Day[] {
  return sortedDays([
    ...workDaysOf(production),
    ...crew.flatMap(({ days, proposedTerms }) => [...days, ...(proposedTerms?.days ?? [])]),
  ]);
}

export interface Vacancy {
  label: string;
  days: Day[];
  /** The position lacks this many people on each of the days. */
  missing: Map<Day, number>;
}

/** Says what a position still lacks. A filled one can lack a stand-in, but a plain range does not say for which days. */
export function vacancyIn(production: Production, position: Position, everyone: CrewMember[]): Vacancy | undefined {
  const { openDays: days } = roomIn(production, position, everyone);
  const isDated = positionDays(production, position).length > 0;
  const knowsDays = Boolean(position.days ?? production.shootDays);
  if (hasVacancy(position) ? isDated && days.length === 0 : !knowsDays || days.length === 0) return undefined;

  const present = peopleByDay(everyone.filter(({ role }) => role === position.role).map(presentDays));
  const missing = new Map(days.map((day) => [day, position.count - (present.get(day) ?? 0)]));
  if (!hasVacancy(position)) return { label: 'Mangler afløser', days, missing };
  return {
    label: position.filled && !position.unadvertised ? 'Lukket' : `Mangler ${placesLeft(position)}`,
    days,
    missing,
  };
}
