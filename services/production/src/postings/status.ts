import { endOfDay } from '@filmhold/contracts/common/days';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Posting, StoredPosition, StoredProduction } from './production.ts';

const EXTERNAL_POSTING_TTL_MS = 30 * DAY;

export function isFilled({ closed, unadvertised, hired, count }: StoredPosition): boolean {
  return closed || unadvertised === true || hired >= count;
}

export function openPositions({ positions }: Posting): StoredPosition[] {
  return positions.filter((position) => !isFilled(position));
}

/**
 * A production closes by itself at its deadline. An external posting without a deadline closes after a fixed time,
 * since no one tells us when it is filled.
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

/**
 * Returns the changes that list a production as new. That can be done once a day, and otherwise nothing is returned.
 */
export function relisting(
  { round, listedAt }: StoredProduction,
  now: Date,
): Pick<StoredProduction, 'round' | 'listedAt'> | undefined {
  return round === 1 || after(listedAt, DAY) <= now ? { listedAt: now, round: round + 1 } : undefined;
}
