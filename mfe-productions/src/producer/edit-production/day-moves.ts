import { addDays, type Day } from '@filmhold/contracts/common/days';
import { daysIn, daysNotIn } from '@filmhold/contracts/production/day-lists';
import { type Edit, type Move, pairInOrder } from '@filmhold/contracts/production/moves';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { workDaysOf } from '@filmhold/contracts/production/terms';
import type { SavedValues } from '../production-form/form-values.ts';
import { planOf } from '../production-form/plan-of.ts';

/** The producer's word on what becomes of each saved day. A blank means that it is dropped. */
export type Choices = Record<Day, Day>;

/** The edit form holds these beside the production's own fields. */
export type EditValues = SavedValues & { moves?: Choices; chosenDays?: Record<string, Day[]> };

export interface DayMoves {
  moves: Move[];
  /** These saved shoot days are no longer where they were. */
  leaving: Day[];
  /** A day that is leaving can become one of these. */
  arriving: Day[];
}

/** Goes by the producer's choices where they still fit the days, and pairs the rest in order if they are as many. */
export function dayMovesOf(was: Day[], is: Day[], choices: Choices = {}): DayMoves {
  const chosen = Object.entries(choices)
    .map(([from, to]) => ({ from, to }))
    .filter(({ from, to }) => to && to !== from && (is.includes(to) || !was.includes(from)));
  const [froms, tos] = [chosen.map(({ from }) => from), chosen.map(({ to }) => to)];
  const staying = daysNotIn(daysIn(was, is), [...froms, ...tos]);
  const [leaving, arriving] = [daysNotIn(was, staying), daysNotIn(is, staying)];
  const undecided = daysNotIn(leaving, froms).filter((day) => choices[day] !== '');
  return { moves: [...chosen, ...pairInOrder(undecided, daysNotIn(arriving, tos))], leaving, arriving };
}

/** Gives the choices that move every day from `since` on by the same number of days, on top of the moves so far. */
export function postponed(saved: Day[], { moves, leaving }: DayMoves, since: Day, by: number): Choices {
  return Object.fromEntries(
    saved.map((from) => {
      const now = moves.find((move) => move.from === from)?.to ?? (leaving.includes(from) ? '' : from);
      return [from, now && now >= since ? addDays(now, by) : now];
    }),
  );
}

/** Reads the form as the rules for an edit need it. */
export function editOf(saved: SavedValues, typed: EditValues): Edit {
  const [before, after] = [planOf(saved), planOf(typed)];
  const { moves, leaving } = dayMovesOf(shootDaysOf(before), shootDaysOf(after), typed.moves);
  const workDays = new Set(workDaysOf(after));
  return { before, after, movedDays: leaving.length > 0 ? moves.filter(({ to }) => workDays.has(to)) : undefined };
}
