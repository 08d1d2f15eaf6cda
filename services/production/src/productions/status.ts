import { endOfDay } from '@filmhold/contracts/days';
import { after, DAY } from '@filmhold/service-kit/time';
import type { Posting, StoredPosition, StoredProduction } from './production.ts';

const EXTERNAL_POSTING_LASTS_MS = 30 * DAY;

export function isFilled({ closed, hired, count }: StoredPosition): boolean {
  return closed || hired >= count;
}

export function openPositions({ positions }: Posting): StoredPosition[] {
  return positions.filter((position) => !isFilled(position));
}

/** When time alone closes it. No one reports back on an external posting, so it cannot stay up for ever. */
export function expiryOf({ deadline, producerContactInfo, listedAt }: StoredProduction): Date | undefined {
  if (deadline) return endOfDay(deadline);
  return producerContactInfo && after(listedAt, EXTERNAL_POSTING_LASTS_MS);
}

export function hasExpired(production: StoredProduction, now: Date): boolean {
  const expiry = expiryOf(production);
  return expiry !== undefined && expiry <= now;
}

export function isOpen(production: StoredProduction, now: Date): boolean {
  return !production.closed && !production.positions.every(isFilled) && !hasExpired(production, now);
}
