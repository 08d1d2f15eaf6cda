/** A day is `YYYY-MM-DD` and means the day in Copenhagen. It is kept as text, so no time zone can shift it. */
export type Day = string;

const HOUR_MS = 3_600_000;

// Making a formatter costs far more than using it, so it is made once, and not by a page that never uses it.
let copenhagen: Intl.DateTimeFormat | undefined;

export function dayOf(instant: Date): Day {
  copenhagen ??= new Intl.DateTimeFormat('sv-SE', { timeZone: 'Europe/Copenhagen' });
  return copenhagen.format(instant);
}

export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * 24 * HOUR_MS).toISOString().slice(0, 10);
}

/** Copenhagen's midnight is two hours before midnight UTC in summer, and one hour before it in winter. */
export function startOfDay(day: Day): Date {
  const inSummer = new Date(Date.parse(day) - 2 * HOUR_MS);
  return dayOf(inSummer) === day ? inSummer : new Date(Date.parse(day) - HOUR_MS);
}

/** The first instant that is no longer in the day. */
export function endOfDay(day: Day): Date {
  return startOfDay(addDays(day, 1));
}

type MonthStyle = 'long' | 'short';

const dayFormats: Partial<Record<MonthStyle, Intl.DateTimeFormat>> = {};

/** A day is read and written as UTC, so the reader's time zone cannot shift it. */
function dayFormat(month: MonthStyle): Intl.DateTimeFormat {
  dayFormats[month] ??= new Intl.DateTimeFormat('da-DK', { timeZone: 'UTC', day: 'numeric', month, year: 'numeric' });
  return dayFormats[month];
}

/** The result reads like "29. marts 2027". */
export function formatDay(day: Day, month: MonthStyle = 'long'): string {
  return dayFormat(month).format(new Date(day));
}

/** The result reads like "3.–7. marts 2027". */
export function formatDays(first: Day, last: Day, month: MonthStyle = 'long'): string {
  return dayFormat(month).formatRange(new Date(first), new Date(last));
}
