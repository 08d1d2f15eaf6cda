import type { Day } from '@filmhold/contracts/common/days';
import { daysFrom, daysIn, daysNotIn } from '@filmhold/contracts/production/day-lists';
import type { Gap } from '@filmhold/contracts/production/replies/gap';
import { positionDays } from '@filmhold/contracts/production/shoot';
import { positionIn, type StoredProduction } from '../../postings/index.ts';
import type { StoredApplication } from '../application.ts';
import type { Room } from './places.ts';

export type Leaver = Pick<
  StoredApplication,
  'role' | 'leftGap' | 'terms' | 'proposal' | 'plannedDays' | 'dismissedDays' | 'absence'
>;

/** A drop-out leaves their own days. If the position has since got other days, any of those may be theirs. */
function daysOfDropOut(production: StoredProduction, { role, terms }: Leaver): Day[] {
  const position = positionIn(production, role);
  const [own, needed] = [terms?.days ?? [], positionDays(production, position)];
  if (needed.length === 0) return own;
  const kept = daysIn(own, needed);
  const hasMoved = position.daysChangedAt && kept.length < own.length;
  return kept.length > 0 && !hasMoved ? kept : needed;
}

/** A day that the person is still being asked about is no gap yet. */
function daysNotMovedTo({ terms, proposal, plannedDays = [], dismissedDays = [] }: Leaver): Day[] {
  return daysNotIn(plannedDays, [...(terms?.days ?? []), ...(proposal?.terms.days ?? []), ...dismissedDays]);
}

function daysAbsent({ absence }: Leaver): Day[] {
  return daysNotIn(absence?.days ?? [], absence?.settledDays ?? []);
}

function daysLeft(production: StoredProduction, leaver: Leaver, reason: Gap['reason']): Day[] {
  if (reason === 'dropped-out') return leaver.leftGap ? daysOfDropOut(production, leaver) : [];
  return reason === 'absent' ? daysAbsent(leaver) : daysNotMovedTo(leaver);
}

/**
 * This is the one rule of what a gap is. It gives the coming days that the person has left for this reason and no one has
 * taken, an empty list for a place without days that is still empty, and nothing if there is no gap.
 */
export function gapDays(
  production: StoredProduction,
  { leaver, reason }: { leaver: Leaver; reason: Gap['reason'] },
  room: Room,
  today: Day,
): Day[] | undefined {
  const left = daysLeft(production, leaver, reason);
  if (reason === 'dropped-out' && leaver.leftGap && left.length === 0) return room.filled ? undefined : [];
  const open = daysNotIn(daysFrom(left, today), room.full);
  return open.length > 0 ? open : undefined;
}
