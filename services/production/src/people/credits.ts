import { type Day, dayOf } from '@filmhold/contracts/common/days';
import type { Credit } from '@filmhold/contracts/production/calls/profiles';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import type { StoredHire } from '../hiring/index.ts';
import { changeProduction, loadManaged, type StoredProduction } from '../postings/index.ts';
import type { ProfileFields } from './profile.ts';

export type CreditSource = Pick<StoredProduction, 'managers' | 'unlisted' | 'ownerSuspended' | 'creditsReleased'>;

/** A hire, with what its credit needs of its production. */
export interface Work {
  hire: StoredHire;
  production: CreditSource;
}

export type ConfirmedCredit = Credit & { creditId: string };

/** A suspended owner confirms no credits, and an unlisted production gives them only once a manager allows it. */
export function givesCredits(production: CreditSource): boolean {
  return !production.ownerSuspended && (!production.unlisted || production.creditsReleased === true);
}

/** Returns the day on which the work ended, or nothing if it has not. */
function endOf({ days, doneAt }: StoredHire, today: Day): Day | undefined {
  const last = days.at(-1);
  if (last) return last < today ? last : undefined;
  return doneAt && dayOf(doneAt);
}

/** The newest credit comes first. */
export function confirmedCredits(works: Work[], now: Date): ConfirmedCredit[] {
  return works
    .flatMap(({ hire, production }) => {
      const ended = endOf(hire, dayOf(now));
      return ended && givesCredits(production) ? { hire, production, ended } : [];
    })
    .toSorted((one, other) => other.ended.localeCompare(one.ended))
    .map(({ hire, production, ended }) => ({
      creditId: hire._id,
      title: hire.title,
      role: hire.role,
      year: Number(ended.slice(0, 4)),
      confirmed: true,
      confirmedBy: production.managers[0].name,
      enteredLate: dayOf(hire.hiredAt) > ended || undefined,
    }));
}

export function shownCredits({ ownCredits, hiddenCredits }: ProfileFields, works: Work[], now: Date): Credit[] {
  const confirmed = confirmedCredits(works, now)
    .filter(({ creditId }) => !hiddenCredits.includes(creditId))
    .map(({ creditId: _creditId, ...credit }) => credit);
  const own = ownCredits.map((credit) => ({ ...credit, confirmed: false }));
  return [...confirmed, ...own].toSorted((one, other) => other.year - one.year);
}

export function hiredDaysOf(hires: Pick<StoredHire, 'days'>[], now: Date): Day[] {
  const today = dayOf(now);
  return sortedDays(hires.flatMap(({ days }) => days)).filter((day) => day >= today);
}

export const releaseCredits: Route<Deps, 'POST /api/production/:id/release-credits'> = (
  deps,
  { user, params, commit },
) =>
  commit(async (transaction) => {
    await changeProduction(deps, transaction, await loadManaged(deps, transaction, user, params.id), {
      creditsReleased: true,
    });
    return { message: 'Holdet får nu credit, når deres arbejde er udført.' };
  });
