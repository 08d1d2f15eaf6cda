import { formatDays } from '@filmhold/contracts/common/days';
import type { EventData } from '@filmhold/contracts/events';
import type { Alert } from '@filmhold/contracts/production/calls/alerts';
import { describeSearch } from '@filmhold/contracts/production/describe-search';
import { describePay } from '@filmhold/contracts/production/pay';
import { findRole, type RoleId, roleLabel } from '@filmhold/contracts/production/roles';
import { positionDays, shootRange } from '@filmhold/contracts/production/shoot';
import { describeWorkDays } from '@filmhold/contracts/production/terms';
import { planOf } from './plan.ts';
import type { StoredPosition, StoredProduction } from './production.ts';
import { openPositions } from './status.ts';

export interface StoredAlert extends Omit<Alert, 'createdAt' | 'paused'> {
  userId: string;
  paused?: boolean;
  /** A production that has any of these matches, if it also matches `q`. */
  facets: string[];
  /** A hash of the search, so that a user cannot save the same alert twice. */
  searchKey: string;
  createdAt: Date;
  /** When its owner last asked for it again. A stop from before that is out of date. */
  resumedAt?: Date;
}

/** A filter for the alerts that send mail. */
export const NOT_PAUSED = { paused: { $ne: true } };

/**
 * A queued task: match newly opened positions against the job alerts. It runs in batches in order of user id, and
 * `afterUserId` is the cursor.
 */
export interface Announcement {
  _id: string;
  productionId: string;
  roles: RoleId[];
  afterUserId: string;
}

/**
 * Records that a production matched a user's alerts. It is unique per user, production and round, so that the user gets
 * one mail however many alerts match.
 */
export interface StoredMatch {
  _id: string;
  userId: string;
  productionId: string;
  round: number;
  /** When the daily mail is due. Absent for an instant alert, and once the mail is sent. */
  dueAt?: Date;
}

export function alertReply(stored: StoredAlert): Alert {
  const { _id, roles, location, q, type, paidOnly, frequency, paused = false, createdAt } = stored;
  return { _id, roles, location, q, type, paidOnly, frequency, paused, createdAt: createdAt.toISOString() };
}

/**
 * The alerts that a mail names, and that its unsubscribe link stops: of those that matched, the ones with the mail's
 * frequency. If the user has changed that on all of them since the match, it names them all.
 */
export function describeCauses(
  matched: StoredAlert[],
  frequency: Alert['frequency'],
): EventData<'alert.matched'>['alerts'] {
  const causes = matched.filter((alert) => alert.frequency === frequency);
  return (causes.length > 0 ? causes : matched).map((alert) => ({ alertId: alert._id, search: describeSearch(alert) }));
}

/** A range that is too long for a list of days is still told. */
function describePositionDays(production: StoredProduction, position: StoredPosition): string | undefined {
  const days = positionDays(planOf(production), position);
  if (position.days || days.length > 0) return describeWorkDays(days);
  const range = shootRange(production);
  return range && formatDays(range.first, range.last, 'short');
}

export function describeMatch(
  production: StoredProduction,
  matched: StoredAlert[],
): EventData<'alert.matched'>['productions'][number] {
  const askedFor = new Set(matched.flatMap(({ roles, q }) => [...roles, findRole(q ?? '')?.id]));
  return {
    productionId: production._id,
    title: production.title,
    location: production.location,
    town: production.town ?? undefined,
    deadline: production.deadline ?? undefined,
    positions: openPositions(production).map((position) => {
      const { role, title, pay } = position;
      return {
        label: title ? `${roleLabel(role)} (${title})` : roleLabel(role),
        pay: describePay(pay),
        days: describePositionDays(production, position),
        askedFor: askedFor.has(role) ? role : undefined,
      };
    }),
  };
}
