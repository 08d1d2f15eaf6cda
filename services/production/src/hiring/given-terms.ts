import type { Day } from '@filmhold/contracts/common/days';
import { daysIn, daysNotIn } from '@filmhold/contracts/production/day-lists';
import type { Pay } from '@filmhold/contracts/production/pay';
import { defaultTerms, positionTerms, sameTerms, type Terms } from '@filmhold/contracts/production/terms';
import { invalid } from '@filmhold/service-kit/refusal';
import type { Posting } from '../postings/index.ts';
import type { StoredApplication } from './application.ts';
import type { Room } from './life-cycle/places.ts';

export type GivenTerms = { days?: Day[] | null; pay?: Pay | null };

export function withGiven(terms: Terms, { days, pay }: GivenTerms): Terms {
  return { days: days ?? terms.days, pay: pay === undefined ? terms.pay : pay };
}

/** Splits the wanted terms into those that hold at once, and those that the worker must first agree to. */
export function termsOfNewHire(
  production: Posting,
  application: StoredApplication,
  given: GivenTerms,
  room: Room,
): { terms: Terms; proposedTerms?: Terms } {
  const wanted = withGiven(defaultTerms(production, application), given);
  const posted = positionTerms(production, application.role).days;
  if (!given.days && application.days && wanted.days.length === 0 && posted.length > 0) {
    throw invalid('Ansøgeren krydsede af, før dagene blev flyttet. Vælg de dage, hyringen gælder.', 'days');
  }

  // The terms of an earlier hire hold again, without the days that the position has lost or that others have taken.
  const earlier = application.terms;
  const terms = earlier
    ? { ...earlier, days: daysNotIn(daysIn(earlier.days, [...posted, ...wanted.days]), room.full) }
    : { ...wanted, days: daysIn(wanted.days, posted) };
  return sameTerms(terms, wanted) ? { terms } : { terms, proposedTerms: wanted };
}
