import { type Day, dayOf } from '@filmhold/contracts/common/days';
import type { Credit } from '@filmhold/contracts/production/calls/profiles';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import type { Route } from '@filmhold/service-kit/route';
import type { Deps } from '../deps.ts';
import type { StoredHire } from '../hiring/index.ts';
import { changeProduction, loadManaged } from '../postings/index.ts';
import type { ProfileFields } from './profile.ts';

export interface Work {
  hire: StoredHire;
  /** Without this, the hire shows as no credit even when it is done. */
  confirmation: StoredHire['keptCredit'];
}

export type ConfirmedCredit = Credit & { creditId: string };

/** Returns the day on which the work ended, or nothing if it has not. */
function endOf({ days, doneAt }: StoredHire, today: Day): Day | undefined {
  const last = days.at(-1);
  if (last) return last < today ? last : undefined;
  return doneAt && dayOf(doneAt);
}

/** The newest credit comes first. */
export function confirmedCredits(works: Work[], now: Date): ConfirmedCredit[] {
  return works
    .flatMap(({ hire, confirmation }) => {
      const ended = endOf(hire, dayOf(now));
      return ended && confirmation ? { hire, confirmation, ended } : [];
    })
    .toSorted((one, other) => other.ended.localeCompare(one.ended))
    .map(({ hire, confirmation, ended }) => ({
      creditId: hire._id,
      title: hire.title,
      role: hire.role,
      year: Number(ended.slice(0, 4)),
      confirmed: true,
      confirmedBy: confirmation.owner?.name,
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
