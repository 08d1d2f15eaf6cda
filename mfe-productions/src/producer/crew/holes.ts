import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import { peopleByDay } from '@filmhold/contracts/production/places';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { positionDays, type Shoot } from '@filmhold/contracts/production/shoot';
import { workDaysOf } from '@filmhold/contracts/production/terms';
import type { Position } from '../../model/staffing.ts';

/** Lists every day on which the production shoots or anyone on it works. */
export function allDays(production: Production, crew: CrewMember[]): Day[] {
  return sortedDays([
    ...workDaysOf(production),
    ...crew.flatMap(({ days, proposedTerms }) => [...days, ...(proposedTerms?.days ?? [])]),
  ]);
}

/** Counts the people that a position lacks on each day. A full position can lack them too, if a hire cannot come. */
export function holesIn(plan: Shoot, position: Pick<Position, 'count' | 'days'>, crew: CrewMember[]): Map<Day, number> {
  const present = peopleByDay(crew.map(({ days }) => days));
  const missing = positionDays(plan, position).map((day) => [day, position.count - (present.get(day) ?? 0)] as const);
  return new Map(missing.filter(([, count]) => count > 0));
}
