import { addDays, type Day, dayOf } from '@filmhold/contracts/common/days';

// Plain text takes a fast path, because the first Intl.Segmenter is slow to create.
// In text with no combining mark, emoji or CRLF, each character is one code unit.
const PLAIN = /^[\t\n -\u02ff\u2010-\u2027]*$/;

function startOfCharacter(text: string, position: number): number | undefined {
  if (text.length <= position) return undefined;
  if (PLAIN.test(text.slice(0, position + 1))) return position;
  let passed = 0;
  for (const { index } of new Intl.Segmenter('da').segment(text)) if (passed++ === position) return index;
  return undefined;
}

/** Keeps the first `length` characters as a reader counts them, so that an emoji is never cut in two. */
export function excerpt(text: string, length: number): string {
  const end = startOfCharacter(text, length);
  return end === undefined ? text : `${text.slice(0, end).replace(/[\s.,]+$/, '')}…`;
}

export function formatCount(count: number, one: string, many: string): string {
  return `${count.toLocaleString('da-DK')} ${count === 1 ? one : many}`;
}

export const applicationCount = (count: number): string => formatCount(count, 'ansøgning', 'ansøgninger');

let weekday: Intl.DateTimeFormat | undefined;

/** The result reads like "man. 3. mar.". */
export function formatWeekday(day: Day): string {
  weekday ??= new Intl.DateTimeFormat('da-DK', { timeZone: 'UTC', weekday: 'short', day: 'numeric', month: 'short' });
  return weekday.format(new Date(day));
}

/** Gives "I dag" or "I morgen", and nothing for any other day. */
export function wordForDay(day: Day): string | undefined {
  const today = dayOf(new Date());
  return { [today]: 'I dag', [addDays(today, 1)]: 'I morgen' }[day];
}

/** Says a day in a word if it has one, and otherwise by its weekday and date. A day that is far off gets its year. */
export function formatNearDay(day: Day): string {
  const isFarOff = day >= addDays(dayOf(new Date()), 300);
  return wordForDay(day) ?? (isFarOff ? `${formatWeekday(day)} ${day.slice(0, 4)}` : formatWeekday(day));
}
