import type { Day } from '../common/days.ts';
import { countDays, daysNotIn, describeDays, sortedDays } from './day-lists.ts';
import * as maxCount from './max-count.ts';
import { describePay, type Pay } from './pay.ts';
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
  `Løn: ${describePay(pay)}`,
];

export function positionTerms(plan: Plan, role: string): Terms {
  const position = plan.positions.find((each) => each.role === role);
  return { days: position ? positionDays(plan, position) : [], pay: position?.pay ?? null };
}

/**
 * Works out the terms that an edit of a production asks someone to accept. They get a new value where they had the old
 * one, and lose any day that has left the shoot. The result builds on what they have already been asked. The form and
 * the service both use this rule.
 */
export function termsAfterEdit(
  { before, after }: { before: Plan; after: Plan },
  { role, terms, proposedTerms = terms }: { role: string; terms: Terms; proposedTerms?: Terms },
): Terms {
  const [was, is] = [positionTerms(before, role), positionTerms(after, role)];
  const held = [terms, proposedTerms];
  const followsPay = !samePay(was.pay, is.pay) && held.some(({ pay }) => samePay(pay, was.pay));
  const followsDays = !sameDays(was.days, is.days) && held.some(({ days }) => sameDays(days, was.days));
  const pay = followsPay ? is.pay : proposedTerms.pay;
  if (followsDays) return { days: is.days, pay };

  const kept = daysNotIn(proposedTerms.days, daysNotIn(shootDaysOf(before), shootDaysOf(after)));
  if (kept.length === proposedTerms.days.length) return { days: kept, pay };
  return { days: sortedDays([...kept, ...daysNotIn(is.days, was.days)]).slice(0, maxCount.days), pay };
}
