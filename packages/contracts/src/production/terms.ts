import type { Day } from '../common/days.ts';
import { countDays, daysIn, describeDays, sortedDays } from './day-lists.ts';
import { describeLabelledPay, type Pay } from './pay.ts';
import { positionDays, type Shoot, shootDaysOf } from './shoot.ts';

/** Terms are what a hire has agreed to. */
export interface Terms {
  days: Day[];
  pay: Pay | null;
}

/** The part of a production that terms follow from. */
export interface Plan extends Shoot {
  positions: { role: string; days?: Day[] | null; pay?: Pay | null }[];
}

export const samePay = (one: Pay | null, other: Pay | null): boolean =>
  one?.type === other?.type && one?.amount === other?.amount && one?.unit === other?.unit;

export const sameDays = (one: Day[], other: Day[]): boolean => one.join() === other.join();

export const sameTerms = (one: Terms, other: Terms): boolean =>
  sameDays(one.days, other.days) && samePay(one.pay, other.pay);

export const describeWorkDays = (days: Day[]): string =>
  days.length > 0 ? `${describeDays(days)} (${countDays(days)})` : 'Ingen faste dage';

export const describeTerms = ({ days, pay }: Terms): string[] => [
  `Dage: ${describeWorkDays(days)}`,
  `Løn: ${describeLabelledPay(pay)}`,
];

export function positionTerms(plan: Plan, role: string): Terms {
  const position = plan.positions.find((each) => each.role === role);
  return { days: position ? positionDays(plan, position) : [], pay: position?.pay ?? null };
}

/** Lists every day on which the production shoots, or one of its positions works. */
export function workDaysOf(plan: Plan): Day[] {
  return sortedDays([...shootDaysOf(plan), ...plan.positions.flatMap(({ days }) => days ?? [])]);
}

interface Applicant {
  role: string;
  /** The applicant can do these of the position's days. Without a list, they can do them all. */
  days?: Day[] | null;
  offeredTerms?: Terms;
}

/**
 * A hire gets these terms unless a manager gives others. They are those of the offer that is being talked about, or else
 * the position's, without the days that the applicant cannot do.
 */
export function defaultTerms(plan: Plan, { role, days, offeredTerms }: Applicant): Terms {
  const terms = positionTerms(plan, role);
  return offeredTerms ?? (days ? { ...terms, days: daysIn(terms.days, days) } : terms);
}
