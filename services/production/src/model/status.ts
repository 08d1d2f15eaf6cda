import { endOfDay } from '@filmhold/contracts/days';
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
