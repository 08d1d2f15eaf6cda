import { daysNotIn } from '@filmhold/contracts/production/day-lists';
import { dayList } from '@filmhold/contracts/production/inputs/terms';
import type { Application } from '@filmhold/contracts/production/replies/application';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { defaultTerms, positionTerms } from '@filmhold/contracts/production/terms';
import { daysToCome } from '../../model/has-passed.ts';
import type { Room } from '../../model/room.ts';
import type { PositionScope } from '../../model/staffing.ts';
import { payValuesOf, type TermsValues } from './terms-values.ts';

export const CHOOSE_DAYS = 'Vælg de dage, det gælder.';

export const chosenDays = dayList.nullable().refine((days) => days !== null, CHOOSE_DAYS);

/** A plain range holds every weekend and day off, so it does not say which days someone works. */
export function hasOnlyRange({
  production,
  position,
}: Pick<PositionScope, 'production'> & Partial<PositionScope>): boolean {
  return !position?.days && !production.shootDays && shootDaysOf(production).length > 1;
}

/** Suggests the position's terms for an offer or a booking: the days that are still to come, and have a place. */
export function termsToOffer(scope: PositionScope, { full }: Room): TermsValues {
  const { days, pay } = positionTerms(scope.production, scope.position.role);
  const free = daysToCome(daysNotIn(days, full));
  const mustChoose = hasOnlyRange(scope) || (free.length === 0 && days.length > 0);
  return { days: mustChoose ? null : free, pay: payValuesOf(pay) };
}

/** Suggests the terms of a hire. It suggests no days where the applicant has not said which they can do. */
export function termsToHireOn(scope: PositionScope, application: Application, { full }: Room): TermsValues {
  const { production, position } = scope;
  const { days: ticked, daysChanged, offeredTerms, earlierTerms } = application;
  const posted = positionTerms(production, position.role).days;
  const { days, pay } = offeredTerms ?? earlierTerms ?? defaultTerms(production, { role: position.role, days: ticked });
  const free = daysNotIn(days, full);
  const hasOwnDays = Boolean(earlierTerms ?? ticked);
  const isUnknown = !offeredTerms && (hasOwnDays ? daysChanged : hasOnlyRange(scope));
  const mustChoose = posted.length > 0 && (isUnknown === true || free.length === 0);
  return { days: mustChoose ? null : free, pay: payValuesOf(pay) };
}
