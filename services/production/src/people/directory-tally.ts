import type { Day } from '@filmhold/contracts/common/days';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { countInFacet } from '../public-changes/index.ts';
import { counterOf, type Narrowing, noneOf } from './directory-facets.ts';
import { profilesOf, type StoredProfile, trustedSince } from './profile.ts';

export type ProfileFilter = Filter<StoredProfile>;

/** A tally counts the people who are not busy, and how many of them have confirmed their calendar. */
export interface PeopleTally {
  all: number;
  confirmed: number;
}

export interface PeopleSearch {
  narrowing: Narrowing;
  /** This filter holds the whole search except the facet and the days. */
  filter: ProfileFilter;
  hasWords: boolean;
  /** The search asks for a driving licence or a car, which no stored count and no index knows about. */
  asksTransport: boolean;
  free: Day[] | undefined;
}

/** Reads only index entries, unless there are words, ids or transport to test. */
export async function tally(
  deps: Deps,
  { filter, hasWords, free }: PeopleSearch,
  where: ProfileFilter,
): Promise<PeopleTally> {
  const isFree = free ? { $regexMatch: { input: '$takenDays', regex: noneOf(free) } } : true;
  const isConfirmed = { $gte: ['$calendarConfirmedAt', trustedSince(deps.now())] };
  const [result] = await profilesOf(deps)
    .aggregate<{ counts: { _id: boolean | null; count: number }[] }>(
      [
        { $match: { ...filter, ...where } },
        // On its own, `$group` goes to MongoDB's slot-based engine, which is several times slower at this.
        { $facet: { counts: [{ $group: { _id: { $cond: [isFree, isConfirmed, null] }, count: { $sum: 1 } } }] } },
      ],
      { hint: hasWords || where._id ? undefined : 'availability' },
    )
    .toArray();
  const countOf = (confirmed: boolean): number => result?.counts.find(({ _id }) => _id === confirmed)?.count ?? 0;
  return { all: countOf(true) + countOf(false), confirmed: countOf(true) };
}

/**
 * Counts everyone in the facet except those with these ids. A search without words, days or transport starts from a stored count.
 */
export async function tallyExcept(
  deps: Deps,
  search: PeopleSearch,
  facet: string,
  ids: string[],
): Promise<PeopleTally> {
  const { hasWords, asksTransport, free, narrowing } = search;
  const [whole, left] = await Promise.all([
    hasWords || asksTransport || free
      ? tally(deps, search, { facets: facet })
      : countInFacet(deps, counterOf(facet, narrowing)).then((all) => ({ all, confirmed: 0 })),
    ids.length > 0 ? tally(deps, search, { _id: { $in: ids }, facets: facet }) : { all: 0, confirmed: 0 },
  ]);
  return { all: whole.all - left.all, confirmed: whole.confirmed - left.confirmed };
}
