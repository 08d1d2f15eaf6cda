import type { Day } from '@filmhold/contracts/common/days';
import type { CrewMember } from '@filmhold/contracts/production/calls/crew';
import type { Contact } from '@filmhold/contracts/production/calls/offers';
import { daysIn } from '@filmhold/contracts/production/day-lists';
import * as maxCount from '@filmhold/contracts/production/max-count';
import type { Production } from '@filmhold/contracts/production/replies/production';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import { positionTerms } from '@filmhold/contracts/production/terms';
import { blankPosition, blankProduction, type FormValues } from '../production-form/form-values.ts';
import { valuesOf } from '../production-form/stored-values.ts';
import { payValuesOf, type TermsValues } from '../terms/terms-values.ts';

export interface FormerMember extends Pick<
  CrewMember,
  'userId' | 'name' | 'role' | 'days' | 'pay' | 'contactinfo' | 'email'
> {
  /** The key includes the role, because one person can have had two positions. */
  key: string;
  unreachable?: true;
  /** The person gets an offer. Any other guest is put straight on the crew, once they have said yes by phone. */
  isAsked: boolean;
}

/**
 * The hires' lasting records say who was there. The crew list adds their pay, and the guests, until
 * it is deleted with the applications.
 */
export function formerCrew({ id, positions }: Production, contacts: Contact[], crew: CrewMember[]): FormerMember[] {
  const mailed = crew.filter(({ email, noticeObstacle }) => email && !noticeObstacle);
  const asked = new Set(mailed.slice(0, maxCount.offersByAddress));
  return positions.flatMap(({ role }) => {
    const there = crew.filter((member) => member.role === role);
    const hires = contacts.flatMap(({ userId, name, unreachable, productions }) =>
      productions
        .filter((hire) => hire.productionId === id && hire.role === role)
        .map(({ days }) => {
          const pay = there.find((member) => member.userId === userId)?.pay;
          return { key: `${userId} ${role}`, userId, name, role, days, pay, unreachable, isAsked: true };
        }),
    );
    return [
      ...hires,
      ...there
        .filter(({ userId, detailsRemoved }) => !userId && !detailsRemoved)
        .map((member) => ({ ...member, key: member._id, isAsked: asked.has(member) })),
    ];
  });
}

/** The days are null for someone who gets all the shoot days. */
export type PersonValues = TermsValues & { key: string; chosen: boolean };
export type RebookValues = FormValues & { people: PersonValues[]; message: string };

/** Whether the person worked only some of the shoot, so that it cannot be guessed which of the new days are theirs. */
export function workedSomeDays(original: Production, { role, days }: FormerMember): boolean {
  return positionTerms(original, role).days.length > 0 && days.length < shootDaysOf(original).length;
}

/** A shoot of one day leaves nothing to choose. */
export function daysAmong(shootDays: Day[], picked: Day[] | null | undefined): Day[] {
  return picked && shootDays.length > 1 ? daysIn(shootDays, picked) : shootDays;
}

/** Copies the old production's crew with the pay that each had agreed, but not its story or its days. */
export function rebookValues(original: Production, crew: FormerMember[]): RebookValues {
  const { location, company, positions } = valuesOf(original);
  const roles = new Set(crew.map(({ role }) => role));
  return {
    ...blankProduction,
    description: 'Vi samler holdet igen.',
    location,
    company,
    listed: false,
    positions: positions
      .filter(({ role }) => roles.has(role))
      .map(({ role, title, requires, pay, days }) => ({
        ...blankPosition,
        role,
        title,
        requires,
        pay,
        days: days?.length === 0 ? days : null,
      })),
    people: crew.map((member) => ({
      key: member.key,
      chosen: member.isAsked && !member.unreachable,
      days: workedSomeDays(original, member) ? [] : null,
      pay: payValuesOf(member.pay === undefined ? positionTerms(original, member.role).pay : member.pay),
    })),
    message: '',
  };
}
