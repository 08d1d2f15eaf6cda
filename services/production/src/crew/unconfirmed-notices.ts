import { type Day, dayOf } from '@filmhold/contracts/common/days';
import { daysIn, sortedDays } from '@filmhold/contracts/production/day-lists';
import { audienceOf } from '@filmhold/contracts/production/notice-audience';
import { loadBlocks } from '../accounts/index.ts';
import type { Deps } from '../deps.ts';
import type { Hire } from '../hiring/index.ts';
import type { StoredProduction } from '../postings/index.ts';
import { placesOf } from './crew-list.ts';
import { mayReadFrom, noticesOf, type StoredNotice } from './notice.ts';
import { stillMatters, withWorkLeft } from './still-matters.ts';

/** One person's hires on one production. */
export interface Engagement {
  production: StoredProduction;
  hires: Hire[];
}

interface Unconfirmed {
  production: StoredProduction;
  notice: StoredNotice;
  /** These are the reader's coming days that the notice is about. */
  days: Day[];
}

/** Finds the notices that are for the user and still matter, and that they have yet to confirm, newest first. */
export async function unconfirmedNotices(
  deps: Deps,
  userId: string,
  engagements: Engagement[],
): Promise<Unconfirmed[]> {
  const today = dayOf(deps.now());
  const working = engagements
    .map(({ production, hires }) => ({ production, places: withWorkLeft(placesOf({ hires }), today) }))
    .filter(({ places }) => places.length > 0);
  if (working.length === 0) return [];

  const confirmedIds = engagements.flatMap(({ hires }) => hires.flatMap((hire) => hire.confirmedNoticeIds ?? []));
  const $or = working.map(({ production }) => ({ ...stillMatters(production, today), _id: { $nin: confirmedIds } }));
  const notices = await noticesOf(deps).find({ $or }).sort({ createdAt: -1 }).toArray();
  if (notices.length === 0) return [];

  const isBlocked = await loadBlocks(deps, [userId]);
  return working.flatMap(({ production, places }) => {
    const own = sortedDays(places.flatMap(({ days }) => days));
    return notices
      .filter((notice) => notice.productionId === production._id && audienceOf(notice, places).length > 0)
      .filter(({ author }) => mayReadFrom(author.userId, userId, production, isBlocked))
      .map((notice) => ({ production, notice, days: daysIn(own, notice.days ?? own) }));
  });
}
