import { dayOf, endOfDay } from '@filmhold/contracts/common/days';
import type { Credit } from '@filmhold/contracts/production/calls/profiles';
import { sortedDays } from '@filmhold/contracts/production/day-lists';
import * as maxCount from '@filmhold/contracts/production/max-count';
import { regions } from '@filmhold/contracts/production/regions';
import { roleLabel } from '@filmhold/contracts/production/roles';
import { regionNamesOf, tokensOf } from '../text-search/index.ts';
import { hiredDaysOf, shownCredits, type Work } from './credits.ts';
import { encodeDays, peopleFacetsOf } from './directory-facets.ts';
import { isInDirectory, type StoredProfile, type UnderivedProfile } from './profile.ts';

/** This limit keeps the index entry of someone with very many hires small. */
const MAX_TAKEN_DAYS = 2 * maxCount.busyDays;

function profileTokens(profile: UnderivedProfile, credits: Credit[]): string[] {
  const { name, roles, town, bio, kit } = profile;
  const worksIn = profile.regions.length > 0 ? profile.regions : regions;
  return tokensOf({
    title: name,
    roles,
    prose: [bio, kit, ...credits.flatMap(({ title, role }) => [title, roleLabel(role)])],
    labels: [town, ...worksIn.flatMap(regionNamesOf)],
  });
}

export function deriveProfile(
  profile: UnderivedProfile,
  { works, suspended }: { works: Work[]; suspended: boolean },
  now: Date,
): StoredProfile {
  const today = dayOf(now);
  const hires = works.map(({ hire }) => hire);
  const busyDays = profile.busyDays.filter((day) => day >= today);
  const credits = shownCredits(profile, works, now);
  const confirmed = credits.filter((credit) => credit.confirmed);
  const listed = isInDirectory({ ...profile, suspended });
  // The profile goes stale when a hire ends and becomes a credit, and when the last of the marked days has passed.
  const lastDays = [busyDays, ...hires.map(({ days }) => days)].flatMap((days) => days.slice(-1));
  const nextEnd = sortedDays(lastDays).find((day) => day >= today);
  return {
    ...profile,
    busyDays,
    suspended,
    facets: listed ? peopleFacetsOf(profile) : [],
    searchTokens: listed ? profileTokens(profile, credits) : [],
    takenDays: encodeDays(sortedDays([...busyDays, ...hiredDaysOf(hires, now)]).slice(0, MAX_TAKEN_DAYS)),
    confirmedCreditCount: confirmed.length,
    latestCredit: confirmed[0]?.title ?? null,
    staleAt: nextEnd ? endOfDay(nextEnd) : undefined,
  };
}
