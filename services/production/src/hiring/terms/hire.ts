import type { Day } from '@filmhold/contracts/common/days';
import { daysIn } from '@filmhold/contracts/production/day-lists';
import type { Pay } from '@filmhold/contracts/production/pay';
import { positionTerms, sameTerms, type Terms } from '@filmhold/contracts/production/terms';
import type { Posting } from '../../postings/index.ts';
import { type CalendarRun, isHire, type StoredApplication } from '../application.ts';
import { nextRuns } from './calendar-runs.ts';

type Applicant = Pick<StoredApplication, 'role' | 'days' | 'terms'>;

/** The default terms are the position's, without the days that the applicant cannot do. */
export function defaultTerms(production: Posting, { role, days }: Omit<Applicant, 'terms'>): Terms {
  const terms = positionTerms(production, role);
  return days ? { ...terms, days: daysIn(terms.days, days) } : terms;
}

export type GivenTerms = { days?: Day[] | null; pay?: Pay | null };

export function withGiven(terms: Terms, { days, pay }: GivenTerms): Terms {
  return { days: days ?? terms.days, pay: pay === undefined ? terms.pay : pay };
}

/** Splits the wanted terms into those that hold at once, and those that the worker must first agree to. */
export function termsOfNewHire(
  production: Posting,
  application: Applicant,
  given: GivenTerms,
): { terms: Terms; proposedTerms?: Terms } {
  const wanted = withGiven(defaultTerms(production, application), given);
  const posted = positionTerms(production, application.role).days;
  const terms = application.terms ?? { ...wanted, days: daysIn(wanted.days, posted) };
  return sameTerms(terms, wanted) ? { terms } : { terms, proposedTerms: wanted };
}

/** Brings the hire's own fields in step after its status, terms or proposal has changed. */
export function withHireFields(changed: StoredApplication, now: Date): StoredApplication {
  const termsRevision = (changed.termsRevision ?? 0) + 1;
  const runsFor = (agreed: Day[], proposed: Day[] = []): CalendarRun[] =>
    nextRuns(changed.calendarRuns ?? [], { agreed, proposed }, termsRevision);
  if (!isHire(changed)) {
    const ended = { hiredAt: undefined, proposal: undefined, termsAnswer: undefined };
    return { ...changed, ...ended, termsRevision, calendarRuns: runsFor([]) };
  }
  const calendarRuns = runsFor(changed.terms.days, changed.proposal?.terms.days);
  return { ...changed, termsRevision, calendarRuns, hiredAt: changed.hiredAt ?? now };
}
