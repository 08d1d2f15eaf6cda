// These rules say what an edit of a production asks of its crew. The edit form and the service both use them.
import type { Day } from '../common/days.ts';
import { daysIn, daysNotIn, sortedDays } from './day-lists.ts';
import * as maxCount from './max-count.ts';
import { type Plan, positionTerms, sameDays, samePay, type Terms } from './terms.ts';

export interface Move {
  from: Day;
  to: Day;
}

export interface Edit {
  before: Plan;
  after: Plan;
  /** The producer has said which day becomes which. Without this, each position's days are paired in order. */
  movedDays?: Move[] | null;
}

/** Pairs the days that are lost with those that are gained. If they are not as many, no day can be said to move. */
export function pairInOrder(was: Day[], is: Day[]): Move[] {
  const [lost, gained] = [daysNotIn(was, is), daysNotIn(is, was)];
  return lost.length === gained.length ? lost.map((from, index) => ({ from, to: gained[index] ?? from })) : [];
}

/** A day that no move names stays, unless it is among the `dropped`. */
export function moveDays(days: Day[], moves: Move[], dropped: Day[]): Day[] {
  const targets = new Map(moves.map(({ from, to }) => [from, to]));
  const gone = new Set(dropped);
  return sortedDays(days.flatMap((day) => targets.get(day) ?? (gone.has(day) ? [] : day)));
}

/** Hires follow their position and not the shoot, so a move counts only as far as the position makes it too. */
function movesOfPosition(was: Day[], is: Day[], movedDays: Edit['movedDays']): Move[] {
  if (!movedDays) return pairInOrder(was, is);
  const [old, current] = [new Set(was), new Set(is)];
  const moves = movedDays.filter(({ from, to }) => current.has(to) || !old.has(from));
  if (!sameDays(was, is)) return moves;
  // Days that stay the same can only have changed places. This also keeps a repeated edit from moving anyone twice.
  const isSwap = sameDays(sortedDays(moves.map(({ from }) => from)), sortedDays(moves.map(({ to }) => to)));
  return isSwap ? moves : [];
}

/** A hire, a guest, or someone who has an open offer. */
export interface Booked {
  role: string;
  terms: Terms;
  proposedTerms?: Terms;
  /** Earlier edits have moved the person to these days, which they have not agreed to. */
  plannedDays?: Day[];
}

/**
 * Works out where an edit puts someone's days, and what they are then asked to agree to. Someone who had all of the
 * position's days gets all of its new ones. Anyone else gets their own days, moved, and never a further one.
 * `chosenDays` are the producer's own choice for this person.
 */
export function afterEdit(
  { before, after, movedDays }: Edit,
  { role, terms, proposedTerms = terms, plannedDays = terms.days }: Booked,
  chosenDays?: Day[],
): { plannedDays: Day[]; askedTerms: Terms; isMoved: boolean } {
  const [was, is] = [positionTerms(before, role), positionTerms(after, role)];
  const followsPay = !samePay(was.pay, is.pay) && [terms, proposedTerms].some(({ pay }) => samePay(pay, was.pay));
  const pay = followsPay ? is.pay : proposedTerms.pay;
  if (chosenDays) return { plannedDays: chosenDays, askedTerms: { days: chosenDays, pay }, isMoved: true };

  const moves = movesOfPosition(was.days, is.days, movedDays);
  const isMoved = moves.length > 0 || !sameDays(was.days, is.days);
  function follow(days: Day[]): Day[] {
    const hadAll = was.days.length > 0 ? daysIn(was.days, days).length === was.days.length : days.length === 0;
    const moved = moveDays(days, moves, daysNotIn(was.days, is.days));
    return hadAll ? sortedDays([...moved, ...is.days]).slice(0, maxCount.days) : moved;
  }
  if (!isMoved) return { plannedDays, askedTerms: { ...proposedTerms, pay }, isMoved };

  // Days that a manager has proposed by hand, and that wait for an answer, move as well.
  const asked = sameDays(proposedTerms.days, terms.days) ? plannedDays : proposedTerms.days;
  return { plannedDays: follow(plannedDays), askedTerms: { days: follow(asked), pay }, isMoved };
}
