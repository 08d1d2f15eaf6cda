import type { Offer } from '@filmhold/contracts/production/calls/offers';
import { offerStatuses } from '@filmhold/contracts/production/labels';
import { formatDateAndTime } from '@filmhold/ui/dates.ts';

/** An offer that lasts through a day expires at the midnight after it. */
export function answerBy({ expiresAt }: Offer): string {
  return formatDateAndTime(Date.parse(expiresAt) - 1);
}

export const CONTESTED = 'Flere er spurgt, end der er pladser. Den, der først siger ja, får stillingen.';

/** Says where an offer stands, to its managers. */
export function offerState({ status, talking, hireEnded }: Offer): string {
  if (hireEnded) return 'Sagde ja, men er ikke længere med';
  return talking ? 'Vil tale om det' : offerStatuses[status];
}

export const UNREACHABLE = 'Personen kan ikke kontaktes lige nu, så du får måske ikke svar.';
