import { type Day, dayOf } from '@filmhold/contracts/common/days';
import type { WaitingItem } from '@filmhold/contracts/production/calls/waiting';
import { daysFrom, sortedDays } from '@filmhold/contracts/production/day-lists';
import type { Deps } from '../deps.ts';
import type { StoredProduction } from '../postings/index.ts';

type Subject = Pick<WaitingItem, 'productionId' | 'productionTitle' | 'day'>;

/** Names the production, and the next of these days. */
export function about({ now }: Deps, { _id, title }: Pick<StoredProduction, '_id' | 'title'>, days: Day[]): Subject {
  return { productionId: _id, productionTitle: title, day: daysFrom(sortedDays(days), dayOf(now()))[0] ?? null };
}

const UNDATED = '9999';

export const byDay = (one: Subject, other: Subject): number => (one.day ?? UNDATED).localeCompare(other.day ?? UNDATED);
