import type { Day } from '@filmhold/contracts/common/days';
import { daysIn } from '@filmhold/contracts/production/day-lists';
import type { Pay } from '@filmhold/contracts/production/pay';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { positionTerms, sameTerms, type Terms } from '@filmhold/contracts/production/terms';
import type { StoredApplication } from './application.ts';
import { type CalendarRun, nextRuns } from './calendar-runs.ts';
import { planOf } from './plan.ts';
import type { Posting } from './production.ts';

/** The bare record of a hire, which outlives its application. */
export interface StoredHire {
  /** The application's id. */
  _id: string;
  userId: string;
  name: string;
  productionId: string;
  /** Follows the production's until the work is done. */
  title: string;
  role: RoleId;
  days: Day[];
  hiredAt: Date;
  /** For a hire with no days: when a manager marked the work as done. */
  doneAt?: Date;
}

export interface CalendarLink {
  /** The user's id. */
  _id: string;
  tokenDigest: string;
  createdAt: Date;
}

type Applicant = Pick<StoredApplication, 'role' | 'days' | 'terms'>;

/** The position's, less the days that the applicant cannot do. */
export function defaultTerms(production: Posting, { role, days }: Omit<Applicant, 'terms'>): Terms {
  const terms = positionTerms(planOf(production), role);
  return days ? { ...terms, days: daysIn(terms.days, days) } : terms;
}

/** A hire that release 0.1.0 made has none stored until a timer has given it some. */
export function agreedTerms(production: Posting, hire: Applicant): Terms {
  return hire.terms ?? defaultTerms(production, hire);
}

export type GivenTerms = { days?: Day[] | null; pay?: Pay | null };

export function withGiven(terms: Terms, { days, pay }: GivenTerms): Terms {
  return { days: days ?? terms.days, pay: pay === undefined ? terms.pay : pay };
}

/** What holds from the start of a hire, and what the worker must first agree to. */
export function termsOfNewHire(
  production: Posting,
  application: Applicant,
  given: GivenTerms,
): { terms: Terms; proposedTerms?: Terms } {
  const wanted = withGiven(defaultTerms(production, application), given);
  const posted = positionTerms(planOf(production), application.role).days;
  const terms = application.terms ?? { ...wanted, days: daysIn(wanted.days, posted) };
  return sameTerms(terms, wanted) ? { terms } : { terms, proposedTerms: wanted };
}

/** The application as it is stored once its status, terms or proposal has changed. */
export function withHireFields(production: Posting, changed: StoredApplication, now: Date): StoredApplication {
  const termsRevision = (changed.termsRevision ?? 0) + 1;
  const runsFor = (agreed: Day[], proposed: Day[] = []): CalendarRun[] =>
    nextRuns(changed.calendarRuns ?? [], { agreed, proposed }, termsRevision);
  if (changed.status !== 'hired') {
    const ended = { hiredAt: undefined, proposal: undefined, termsAnswer: undefined };
    return { ...changed, ...ended, termsRevision, calendarRuns: runsFor([]) };
  }
  const terms = agreedTerms(production, changed);
  const calendarRuns = runsFor(terms.days, changed.proposal?.terms.days);
  return { ...changed, terms, termsRevision, calendarRuns, hiredAt: changed.hiredAt ?? now };
}
