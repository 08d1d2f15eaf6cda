import { addDays, type Day, startOfDay } from '@filmhold/contracts/common/days';
import { daysFrom } from '@filmhold/contracts/production/day-lists';
import type { CrewPlace } from '@filmhold/contracts/production/notice-audience';
import { presentDays } from '@filmhold/contracts/production/places';
import { shootDaysOf } from '@filmhold/contracts/production/shoot';
import type { Filter } from 'mongodb';
import type { StoredProduction } from '../postings/index.ts';
import type { StoredNotice } from './notice.ts';

const DAYS_IN_WEEK = 7;

/**
 * A notice with days matters until they are over or moved. One for the whole crew is taken to be about the first shoot day after
 * it was written, and matters for a week if there is none.
 */
export function stillMatters(production: StoredProduction, today: Day): Filter<StoredNotice> {
  const shootDays = shootDaysOf(production);
  const lastShot = shootDays.findLast((day) => day < today);
  const weekAgo = shootDays.every((day) => day < today) ? addDays(today, -DAYS_IN_WEEK) : undefined;
  const writtenSince = [lastShot, weekAgo].flatMap((day) => (day ? startOfDay(day).getTime() : []));
  const forWholeCrew = { days: { $exists: false }, createdAt: { $gte: new Date(Math.max(0, ...writtenSince)) } };
  return {
    productionId: production._id,
    $or: [{ days: { $gte: today }, daysMoved: { $exists: false } }, forWholeCrew],
  };
}

/** Leaves out the days that are over or that someone is absent on, and the people who have only those. */
export function withWorkLeft(crew: CrewPlace[], today: Day): CrewPlace[] {
  return crew.flatMap((place) => {
    const days = daysFrom(presentDays(place), today);
    return days.length > 0 || place.days.length === 0 ? { ...place, days } : [];
  });
}
