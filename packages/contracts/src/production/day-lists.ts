import { addDays, type Day, formatDays } from '../common/days.ts';

/** Days in a row. */
export interface Run {
  first: Day;
  last: Day;
}

/** Every list of days is kept sorted and without repeats. */
export const sortedDays = (days: Iterable<Day>): Day[] => [...new Set(days)].toSorted();

export function daysIn(days: Day[], others: Day[]): Day[] {
  const among = new Set(others);
  return days.filter((day) => among.has(day));
}

export function daysNotIn(days: Day[], others: Day[]): Day[] {
  const among = new Set(others);
  return days.filter((day) => !among.has(day));
}

export const daysFrom = (days: Day[], first: Day): Day[] => days.filter((day) => day >= first);

export function runsOf(days: Day[]): Run[] {
  const runs: Run[] = [];
  for (const day of days) {
    const run = runs.at(-1);
    if (run && addDays(run.last, 1) === day) run.last = day;
    else runs.push({ first: day, last: day });
  }
  return runs;
}

/** The result reads like "3.–4. mar. og 20. mar. 2031". A year is said once, after its last run of days. */
export function describeDays(days: Day[]): string {
  const runs = runsOf(days).map(({ first, last }, index, all) => {
    const words = formatDays(first, last, 'short');
    return all[index + 1]?.last.startsWith(last.slice(0, 4)) ? words.replace(/\s\d{4}$/, '') : words;
  });
  return new Intl.ListFormat('da').format(runs);
}

export const countDays = (days: Day[]): string => `${days.length} ${days.length === 1 ? 'dag' : 'dage'}`;
