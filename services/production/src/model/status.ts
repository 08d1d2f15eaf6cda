import { endOfDay } from '@filmhold/contracts/common/days';
import type { RoleId } from '@filmhold/contracts/production/roles';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Posting, StoredPosition, StoredProduction } from './production.ts';

const EXTERNAL_POSTING_TTL_MS = 30 * DAY;

export function isFilled({ closed, hired, count }: StoredPosition): boolean {
  return closed || hired >= count;
}

export function openPositions({ positions }: Posting): StoredPosition[] {
  return positions.filter((position) => !isFilled(position));
}

/**
 * When it closes by itself: at its deadline, or, for an external posting without one, after a fixed time, since no one
 * tells us when that is filled.
 */
export function expiryOf({ deadline, producerContactInfo, listedAt }: StoredProduction): Date | undefined {
  if (deadline) return endOfDay(deadline);
  return producerContactInfo && after(listedAt, EXTERNAL_POSTING_TTL_MS);
}

export function hasExpired(production: StoredProduction, now: Date): boolean {
  const expiry = expiryOf(production);
  return expiry !== undefined && expiry <= now;
}

export function isOpen(production: StoredProduction, now: Date): boolean {
  return !production.closed && !production.positions.every(isFilled) && !hasExpired(production, now);
}

/** Unlike applications, offers can be made and accepted past the deadline. */
export function takesOffers({ closed, positions }: StoredProduction, role: RoleId): boolean {
  return !closed && positions.some((position) => position.role === role && !isFilled(position));
}

/** Release 0.1.0 knows only `hidden`, so that decides for all but an unlisted production. */
export function isOwnerSuspended({
  hidden,
  unlisted,
  ownerSuspended,
}: Pick<StoredProduction, 'hidden' | 'unlisted' | 'ownerSuspended'>): boolean {
  return unlisted ? ownerSuspended === true : hidden;
}

export function visibility(
  unlisted: boolean | undefined,
  ownerSuspended: boolean,
): Pick<StoredProduction, 'hidden' | 'ownerSuspended'> {
  return { hidden: Boolean(unlisted) || ownerSuspended, ownerSuspended: ownerSuspended || undefined };
}

/** Lists it as new, which can be done once a day. Undefined until then. */
export function relisting(
  { round, listedAt }: StoredProduction,
  now: Date,
): Pick<StoredProduction, 'round' | 'listedAt'> | undefined {
  return round === 1 || after(listedAt, DAY) <= now ? { listedAt: now, round: round + 1 } : undefined;
}
