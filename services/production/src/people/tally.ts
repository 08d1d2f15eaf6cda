import type { Day } from '@filmhold/contracts/common/days';
import type { Filter } from 'mongodb';
import type { Deps } from '../deps.ts';
import { counterOf, type Narrowing, noneOf } from '../model/people/directory.ts';
import { type StoredProfile, trustedSince } from '../model/people/profile.ts';
import { countInFacet } from '../store/facet-counts.ts';

export type ProfileFilter = Filter<StoredProfile>;

/** How many of a facet's people are not busy, and how many of those have confirmed their calendar. */
export interface PeopleTally {
  all: number;
  confirmed: number;
}

export interface PeopleSearch {
  narrowing: Narrowing;
  /** What is asked beside the facet, but for the days. */
  filter: ProfileFilter;
  hasWords: boolean;
  free: Day[] | undefined;
}

/** Reads only index entries, unless there are words or ids to test. */
export async function tally(
  deps: Deps,
  { filter, hasWords, free }: PeopleSearch,
  where: ProfileFilter,
): Promise<PeopleTally> {
  const isFree = free ? { $regexMatch: { input: '$takenDays', regex: noneOf(free) } } : true;
  const isConfirmed = { $gte: ['$calendarConfirmedAt', trustedSince(deps.now())] };
  const [result] = await deps.profiles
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

/** Everyone in the facet but those with these ids. Without words or days, it starts from a counter. */
export async function tallyExcept(
  deps: Deps,
  search: PeopleSearch,
  facet: string,
  ids: string[],
): Promise<PeopleTally> {
  const { hasWords, free, narrowing } = search;
  const [whole, left] = await Promise.all([
    hasWords || free
      ? tally(deps, search, { facets: facet })
      : countInFacet(deps, counterOf(facet, narrowing)).then((all) => ({ all, confirmed: 0 })),
    ids.length > 0 ? tally(deps, search, { _id: { $in: ids }, facets: facet }) : { all: 0, confirmed: 0 },
  ]);
  return { all: whole.all - left.all, confirmed: whole.confirmed - left.confirmed };
}
