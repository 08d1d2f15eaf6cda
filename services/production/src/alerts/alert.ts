import type { Alert } from '@filmhold/contracts/production/calls/alerts';
import type { RegionFilter } from '@filmhold/contracts/production/regions';
import type { RoleId } from '@filmhold/contracts/production/roles';
import type { Transaction } from '@filmhold/service-kit/database/transact';
import type { Deps } from '../deps.ts';
import { collection } from '../shared/collection.ts';

export interface StoredAlert extends Omit<Alert, 'createdAt' | 'paused'> {
  userId: string;
  roles: RoleId[];
  location: RegionFilter | null;
  paused?: boolean;
  /** Only a production that has one of these facets can match the alert. */
  facets: string[];
  /** A hash of the search, so that a user cannot save the same alert twice. */
  searchKey: string;
  createdAt: Date;
  /** This is when the user last started the alert. A request to stop it that is older than this is ignored. */
  resumedAt?: Date;
}

export const alertsOf = collection<StoredAlert>('alerts');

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

export const announcementsOf = collection<Announcement>('announcements');

/**
 * Records that a production matched a user's alerts. It is unique per user, production and round, so that the user gets
 * one mail however many alerts match.
 */
export interface StoredMatch {
  _id: string;
  userId: string;
  productionId: string;
  round: number;
  /** The positions of these roles were new when they matched, and the daily mail is about them. */
  roles: RoleId[];
  /** This is when the daily mail is due. It is absent for an instant alert, and once the mail has been sent. */
  dueAt?: Date;
}

export const matchesOf = collection<StoredMatch>('alert_matches');

export function alertReply(stored: StoredAlert): Alert {
  const { _id, roles, location, q, type, paidOnly, frequency, paused = false, createdAt } = stored;
  return { _id, roles, location, q, type, paidOnly, frequency, paused, createdAt: createdAt.toISOString() };
}

export async function forgetMatches(deps: Deps, { session }: Transaction, productionId: string): Promise<void> {
  await matchesOf(deps).deleteMany({ productionId }, { session });
}
