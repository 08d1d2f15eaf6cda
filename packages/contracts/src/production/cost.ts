import { isPaid } from './pay.ts';
import type { Terms } from './terms.ts';

export interface Cost {
  /** In kroner. */
  total: number;
  /** The total leaves out this many people who are paid, or whose pay is not known. */
  withoutTotal: number;
}

/** A row of the crew list has this shape too. */
type Booking = Pick<Terms, 'days'> & Partial<Pick<Terms, 'pay'>>;

const inWholeOere = (kroner: number): number => Math.round(kroner * 100) / 100;

/** Gives what one person is paid in all, or nothing if their terms do not say. */
export function totalPay({ days, pay }: Booking): number | undefined {
  if (!isPaid(pay) || pay?.amount === undefined) return undefined;
  if (pay.unit === 'samlet') return pay.amount;
  return pay.unit === 'dag' && days.length > 0 ? inWholeOere(pay.amount * days.length) : undefined;
}

export function costOf(crew: Booking[]): Cost {
  const totals = crew.filter(({ pay }) => !pay || isPaid(pay)).map(totalPay);
  const known = totals.filter((total) => total !== undefined);
  const total = inWholeOere(known.reduce((sum, each) => sum + each, 0));
  return { total, withoutTotal: totals.length - known.length };
}
