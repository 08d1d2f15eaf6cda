import type { Offer } from '@filmhold/contracts/production/calls/offers';
import { formatDate, formatTime } from '@filmhold/ui/dates.ts';

/** An offer that lasts through a day expires at the midnight after it. */
export function answerBy({ expiresAt }: Offer): string {
  const lastMoment = Date.parse(expiresAt) - 1;
  return `${formatDate(lastMoment)} kl. ${formatTime(lastMoment)}`;
}

export const CONTESTED = 'Flere er spurgt, end der er pladser. Den, der først siger ja, får stillingen.';
