import type { Offer } from '@filmhold/contracts/production/calls/offers';
import { formatDateAndTime } from '@filmhold/ui/dates.ts';

/** An offer that lasts through a day expires at the midnight after it. */
export function answerBy({ expiresAt }: Offer): string {
  return formatDateAndTime(Date.parse(expiresAt) - 1);
}

export const CONTESTED = 'Flere er spurgt, end der er pladser. Den, der først siger ja, får stillingen.';
