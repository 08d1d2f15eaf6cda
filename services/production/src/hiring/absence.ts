import type { Day } from '@filmhold/contracts/common/days';
import { daysIn } from '@filmhold/contracts/production/day-lists';
import type { Application } from '@filmhold/contracts/production/replies/application';
import type { IsBlocked } from '../accounts/index.ts';

/** A hire or a guest does not come on these of their days. Their terms stay as agreed. */
export interface Absence {
  days: Day[];
  message?: string;
  /** The message's author, unless a guest wrote it. */
  byId?: string;
  /** These days are no gap, although they are not full: a stand-in has come, or a manager wants none. */
  settledDays?: Day[];
}

/** This update erases an absence's message. */
export const WITHOUT_MESSAGE = { $unset: { 'absence.message': true, 'absence.byId': true } } as const;

/** An absence belongs to its dates, so it ends for those that the person no longer has. */
export function absenceWithin(days: Day[], absence: Absence | undefined): Absence | undefined {
  const kept = daysIn(absence?.days ?? [], days);
  return kept.length > 0
    ? { ...absence, days: kept, settledDays: daysIn(absence?.settledDays ?? [], kept) }
    : undefined;
}

/** Shows an absence to a manager, or to the person themselves. */
export function absenceFor(
  readerId: string,
  absence: Absence | undefined,
  isBlocked: IsBlocked,
): Pick<Application, 'absentDays' | 'absenceMessage'> {
  const isHidden = absence?.byId !== undefined && isBlocked(readerId, absence.byId);
  return { absentDays: absence?.days, absenceMessage: isHidden ? undefined : absence?.message };
}
