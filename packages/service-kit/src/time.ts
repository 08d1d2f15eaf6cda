export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Injected, so that tests can move time. */
export type Clock = () => Date;

export function after(date: Date, ms: number): Date {
  return new Date(date.getTime() + ms);
}

export function before(date: Date, ms: number): Date {
  return after(date, -ms);
}
