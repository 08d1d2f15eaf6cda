import { addDays, type Day, dayOf } from '@filmhold/contracts/common/days';
import { type RegionFilter, regionsFoundBy } from '@filmhold/contracts/production/regions';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { DAY } from '@filmhold/service-kit/time';
import type { Deps } from '../deps.ts';
import { type ProfileFields, profilesOf, type StoredProfile } from './profile.ts';

/** A facet stands for one combination of these filters. `isMain` tells a main role from a further one. */
interface FacetFilters {
  role?: RoleId;
  isMain?: boolean;
  location?: RegionFilter;
}

/** As for productions, a profile stores each combination of filters that it matches. */
export function peopleFacet({ role, isMain, location }: FacetFilters): string {
  return ['people', role && (isMain ? role : `+${role}`), location].join('|');
}

export function peopleFacetsOf({ roles, regions }: ProfileFields): string[] {
  const locations = (Object.keys(regionsFoundBy) as RegionFilter[]).filter(
    (filter) => regions.length === 0 || regionsFoundBy[filter].some((region) => regions.includes(region)),
  );
  return [undefined, ...roles].flatMap((role) =>
    [undefined, ...locations].map((location) => peopleFacet({ role, isMain: role === roles[0], location })),
  );
}

/** These filters are tested on the profile itself, since as facets they would multiply its index entries. */
export interface Narrowing {
  publicOnly: boolean;
  trainee: boolean;
}

/** The id of the counter that holds a list's total. */
export function counterOf(facet: string, { publicOnly, trainee }: Narrowing): string {
  return [facet, publicOnly ? 'public' : '', trainee ? 'trainee' : ''].join('|');
}

export function countersOf({ facets, visibility, trainee }: StoredProfile): string[] {
  const narrowings = [...new Set([false, visibility === 'public'])].flatMap((publicOnly) =>
    [...new Set([false, trainee])].map((isTrainee) => ({ publicOnly, trainee: isTrainee })),
  );
  return facets.flatMap((facet) => narrowings.map((narrowing) => counterOf(facet, narrowing)));
}

const dayNumber = (day: Day): number => Date.parse(day) / DAY;

export function orderFieldFor(day: Day): 'evenDayOrder' | 'oddDayOrder' {
  return dayNumber(day) % 2 === 0 ? 'evenDayOrder' : 'oddDayOrder';
}

/** From this code point on, every number is a valid character. */
const FIRST_ASTRAL = 0x10000;

/**
 * Writes each day as one character. An index cannot hold two arrays, and `facets` is already one. As text, the days fit
 * beside it, so available people can be counted without reading a profile.
 */
export function encodeDays(days: Day[]): string {
  return days.map((day) => String.fromCodePoint(FIRST_ASTRAL + dayNumber(day))).join('');
}

/** Makes a MongoDB pattern that matches encoded days which include none of these. */
export const noneOf = (days: Day[]): string => `^[^${encodeDays(days)}]*$`;

const BATCH_SIZE = 500;

/** Draws tomorrow's order of the directory. Today's is left alone, so that paging repeats and skips no one. */
export async function drawTomorrowsOrder(deps: Deps): Promise<void> {
  for (;;) {
    const tomorrow = addDays(dayOf(deps.now()), 1);
    const undrawn = { orderDrawnFor: { $lt: tomorrow } };
    const batch = await profilesOf(deps)
      .find(undrawn, { projection: { _id: 1 }, limit: BATCH_SIZE })
      .toArray();
    if (batch.length === 0) return;
    await profilesOf(deps).updateMany({ _id: { $in: batch.map(({ _id }) => _id) }, ...undrawn }, [
      { $set: { [orderFieldFor(tomorrow)]: { $rand: {} }, orderDrawnFor: tomorrow } },
    ]);
  }
}
